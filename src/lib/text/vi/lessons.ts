import type { course as english } from '../en/lessons.ts';

export const course: typeof english = {
	title: 'Mười bài về tìm kiếm heuristic',
	intro:
		'Mỗi hình đi theo bài viết khi bạn cuộn trang, và là một lab tương tác: hãy đi từng bước, hoặc bấm vào nút bất kỳ.',
	contents: 'Mục lục',
	predict: 'Dự đoán',
	show: 'Hiện đoạn này trong hình',
	practise: 'Giờ hãy tự làm thử',
	takeTour: 'Dùng làm bài giảng',
	lessons: {
		states: {
			title: 'Trạng thái và nước đi',
			lines: {
				state: {
					caption:
						'Bài toán 8-puzzle có tám ô số và một ô trống. Trạng thái là một cách xếp các ô, còn nước đi là trượt một ô kề vào ô trống. Ta gọi tên nước đi theo hướng của ô trống: lên, xuống, trái hoặc phải.\nNhiệm vụ là đi từ trạng thái đầu trong hình tới đích, nơi các ô đúng thứ tự.'
				},
				expand: {
					caption:
						'Mở rộng một nút là sinh ra các con của nó: những trạng thái cách nó một nước. Nút con lặp lại trạng thái đã gặp thì bị loại.\nNút gốc có 2 con. Nếu mở rộng cả hai, sẽ có thêm bao nhiêu nút?',
					choices: ['2', '4', '6'],
					because:
						'Mỗi nút có 3 nước đi, nhưng một nước chỉ quay về nút gốc. Vậy còn 4. Những nút đã sinh mà chưa mở rộng như thế tạo thành tập biên, gọi tắt là biên.'
				},
				solution: {
					caption:
						'Cứ tiếp tục mở rộng, cây sẽ chứa đích. Đường đi xuống tới đó là một lời giải, ở đây dài 6 nước.\nCác thuật toán tìm kiếm khác nhau chủ yếu ở một lựa chọn: mở rộng nút nào trên biên tiếp theo.'
				},
				swapped: {
					caption: 'Lấy trạng thái đích rồi đổi chỗ ô 7 và ô 8. Bàn cờ đó có giải được không?',
					choices: ['Có', 'Không'],
					because:
						'Hãy đọc các ô theo từng hàng và đếm số cặp ngược thứ tự. Nước đi ngang không đổi gì. Nước đi lên hay xuống đưa một ô vượt qua hai ô khác, nên số đó đổi 2 hoặc không đổi. Vậy số 1 của bàn cờ này không bao giờ thành số 0 của đích.\nĐúng một nửa trong 362.880 cách xếp, tức 181.440, là giải được.'
				}
			}
		},
		blind: {
			title: 'Tìm kiếm mù: BFS, DFS và IDS',
			lines: {
				breadth: {
					caption:
						'Mỗi nút ghi g, số nước tính từ trạng thái đầu. Tìm kiếm theo chiều rộng (BFS) mở rộng nút đã chờ lâu nhất trên biên.\nNó lấy nút nào tiếp theo?',
					because: 'Nút cuối cùng có g = 2. BFS xong mỗi độ sâu rồi mới sang độ sâu kế.'
				},
				shortest: {
					caption:
						'Vì vậy lời giải đầu tiên BFS gặp là ngắn nhất: trên bàn cờ mới này là 5 nước. Cái giá là bộ nhớ. Nó giữ cả 96 nút đã sinh, và số nút nhân lên sau mỗi nước.'
				},
				depth: {
					caption:
						'Tìm kiếm theo chiều sâu (DFS) thì mở rộng nút sâu nhất.\nTrên cùng bàn cờ, lời giải nó tìm ra dài khoảng bao nhiêu?',
					choices: ['5 nước', '15 nước', '150 nước'],
					because: 'DFS rẽ nhầm rồi cứ thế đi tiếp. Nó trả về 141 nước.'
				},
				deepening: {
					caption:
						'Tìm kiếm sâu dần (IDS) chạy DFS với giới hạn độ sâu 0, rồi 1, rồi 2, mỗi lần đều làm lại từ đầu. BFS đã mở rộng 58 nút.\nLặp lại nhiều như thế, IDS mở rộng khoảng bao nhiêu nút?',
					choices: ['60', '300', '1.500'],
					because:
						'Chỉ 64. Cây rộng thêm sau mỗi tầng, nên các vòng đầu đều nhỏ. IDS cũng giải trong 5 nước, mà chỉ giữ một đường đi không quá 6 nút.'
				}
			}
		},
		greedy: {
			title: 'Tìm kiếm tham lam',
			lines: {
				heuristic: {
					caption:
						'Với tìm kiếm mù, trạng thái nào cũng như nhau. Hàm heuristic h ước lượng số nước còn lại từ một trạng thái. Khoảng cách Manhattan là một ví dụ: với mỗi ô số, đếm số hàng và số cột từ nó tới vị trí đích của nó, rồi cộng lại. Ô trống không được tính.\nTìm kiếm tham lam luôn mở rộng nút có h nhỏ nhất.'
				},
				estimate: {
					caption: 'Khoảng cách Manhattan của trạng thái đầu này là bao nhiêu?',
					because: 'Ô 1 đúng vị trí, ô 8 cách 2 nước, còn 6 ô kia mỗi ô cách một nước: h = 8.'
				},
				pick: {
					caption: 'Tìm kiếm tham lam đã mở rộng 4 nút. Nó lấy nút nào tiếp theo?',
					because: 'Nút trông gần đích nhất, với h = 6.'
				},
				detour: {
					caption: 'Lời giải ngắn nhất có 14 nước. Tìm kiếm tham lam có tìm ra nó không?',
					choices: ['Có', 'Không'],
					because:
						'Nó trả về 20 nước. Nó nhanh, chỉ 41 lần mở rộng trong khi BFS cần 3.246. Nhưng nó bỏ qua số nước đã đi, nên không gì ngăn nó đi đường vòng.'
				}
			}
		},
		astar: {
			title: 'A*, với OPEN và CLOSED',
			lines: {
				sum: {
					caption:
						'Đây là tìm kiếm tham lam với một hàm h đơn giản hơn: số ô sai vị trí. Nó chỉ chọn theo h.\nA* tính cả số nước đã đi. Nó mở rộng nút có f = g + h nhỏ nhất, tức ước lượng cho cả lời giải đi qua nút đó.'
				},
				pick: {
					caption: 'Giờ trong hình là A*. Nó lấy nút nào tiếp theo?',
					because:
						'Nó quay lên trên, nơi f = 1 + 7 = 8. Xét theo h thì nút đó tệ nhất, vậy mà lời giải ngắn nhất lại đi qua nó.'
				},
				lists: {
					caption:
						'A* giữ biên trong danh sách OPEN, xếp theo f, và các nút đã mở rộng trong danh sách CLOSED. Nút con có trạng thái đã gặp sẽ bị loại, trừ khi đường mới tới đó ngắn hơn.\nHãy đi từng bước qua ví dụ nhỏ này, và đối chiếu mỗi câu giải thích với OPEN ở bên dưới.'
				},
				tie: {
					caption: 'Đôi khi nhiều nút cùng có f nhỏ nhất. Ở đây bạn sẽ lấy nút nào?',
					because:
						'Hai nút có f = 5, chọn nút nào cũng đúng. Luật phá hòa sẽ quyết định. Nó có thể đổi số nút được mở rộng, nhưng không đổi độ dài lời giải.'
				},
				end: {
					caption:
						'Việc tìm kết thúc khi đích được lấy khỏi OPEN, chứ không phải khi nó vừa được sinh: trước đó vẫn có thể xuất hiện đường ngắn hơn. Ở đây A* mở rộng 5 nút để tìm ra 5 nước.'
				}
			}
		},
		race: {
			title: 'Số ô sai vị trí và khoảng cách Manhattan',
			lines: {
				misplaced: {
					caption: 'Bàn cờ này cách đích 26 nước. Nó có bao nhiêu ô sai vị trí?',
					because: 'Cả 8 ô, nên dù đích xa đến đâu, heuristic này cũng không thể cho số lớn hơn.'
				},
				dominates: {
					caption:
						'Khoảng cách Manhattan cho 18. Một ô sai vị trí cách chỗ của nó ít nhất một nước, nên khoảng cách Manhattan không bao giờ nhỏ hơn số ô sai vị trí: ta nói nó trội hơn.'
				},
				guess: {
					caption:
						'Với số ô sai vị trí, A* mở rộng 31.776 nút.\nVới khoảng cách Manhattan thì khoảng bao nhiêu?',
					choices: ['15.000', '5.000', '1.500'],
					because: 'Nó mở rộng 1.480 nút, ít hơn 21 lần. Cả hai giải trong 26 nước.'
				},
				line: {
					caption:
						'Vẫn hai cây đó, với trạng thái đầu ở tâm. Với heuristic nào trong hai, A* cũng phải mở rộng mọi nút có f nhỏ hơn chi phí lời giải, và không mở rộng nút nào có f lớn hơn. h càng lớn thì càng nhiều nút vượt mức đó, và ta bớt được mọi thứ lẽ ra mọc từ chúng.'
				}
			}
		},
		proof: {
			title: 'Vì sao A* tìm ra lời giải ngắn nhất',
			lines: {
				admissible: {
					caption:
						'Một heuristic là chấp nhận được nếu nó không bao giờ ước lượng vượt số nước còn lại. Cả hai heuristic trên đều vậy: mỗi nước chỉ dời một ô số đi một vị trí, nên làm mỗi hàm giảm nhiều nhất một đơn vị.'
				},
				witness: {
					caption:
						'Gọi C* là độ dài lời giải ngắn nhất, và cố định một đường đi như thế. Chừng nào A* chưa xong, luôn có một nút n của đường đó nằm trên biên: lúc đầu là nút gốc, và mỗi khi n được mở rộng thì là nút kế tiếp trên đường. Vì h không vượt thực tế, f(n) = g(n) + h(n) ≤ C*.\nHãy tiến từng bước và dõi theo nút có nhãn n.'
				},
				longer: {
					caption:
						'Ở đây C* = 14. Giả sử trên biên còn có nút đích, tới được sau 16 nước.\nA* có thể lấy nó trước n không?',
					choices: ['Có', 'Không'],
					because:
						'h của nó bằng 0, nên f của nó bằng 16, còn f(n) không quá 14. A* lấy nút có f nhỏ nhất, nên lần nào cũng lấy n trước. Lời giải dài hơn không bao giờ được trả về.'
				},
				misled: {
					caption:
						'Xung đột tuyến tính cộng 2 vào khoảng cách Manhattan cho mỗi ô phải rời hàng hay cột của mình để ô khác đi qua. Cộng 2 cho mọi cặp ngược thứ tự trông cũng tương tự, nhưng có thể ước lượng vượt thực tế.\nVới cách đó, A* có còn tìm ra lời giải ngắn nhất không?',
					choices: ['Luôn luôn', 'Không phải lúc nào cũng vậy'],
					because:
						'Trên bàn cờ này nó trả về 30 nước, trong khi chỉ cần 28. Thiếu tính chấp nhận được, f(n) có thể vượt C*, và chứng minh không còn đúng.'
				}
			}
		},
		fifteen: {
			title: 'IDA* và cơ sở dữ liệu mẫu',
			lines: {
				memory: {
					caption:
						'A* giữ mọi nút, nên với 15-puzzle, bộ nhớ cạn từ rất lâu trước khi ta hết kiên nhẫn. Đây là một bài dễ, cần 45 nước, mà A* đã phải giữ 63.361 nút.'
				},
				bound: {
					caption:
						'IDA* tìm theo chiều sâu và quay lui mỗi khi f vượt một ngưỡng. Ngưỡng đầu tiên là f của nút gốc, trên bàn cờ nhỏ này bằng 8. Vòng đó vừa thất bại.\nNgưỡng tốt nhất cho vòng sau là bao nhiêu?',
					choices: ['9', '10', '16'],
					because:
						'Là 10, giá trị f nhỏ nhất đã bị cắt. Với 9, vòng sau chỉ lặp lại vòng trước, còn với 16, nó có thể trả về lời giải dài hơn mức cần.'
				},
				path: {
					caption:
						'IDA* đổi thời gian lấy bộ nhớ. Với bài 15-puzzle, nó sinh 622.739 nút, nhưng chỉ giữ đường đi hiện tại: mỗi lúc không quá 46 nút.'
				},
				patterns: {
					caption:
						'Cơ sở dữ liệu mẫu (PDB) cho h mạnh hơn. Chia các ô số thành nhóm, và với mỗi cách đặt một nhóm, lưu số nước mà riêng các ô của nhóm cần đi. Không nước nào bị đếm hai lần, nên tổng trên các nhóm là chấp nhận được.\nNhờ nó, IDA* chỉ sinh 11.092 nút.'
				}
			}
		},
		bidirectional: {
			title: 'Tìm từ cả hai đầu',
			lines: {
				ends: {
					caption:
						'Nước đi nào cũng đi ngược lại được, nên ta cũng có thể tìm từ đích. Tìm kiếm hai chiều chạy BFS từ cả hai đầu, luân phiên mỗi bên một tầng, cho tới khi một cây sinh ra trạng thái mà cây kia đã có.'
				},
				meet: {
					caption:
						'Để tìm 14 nước này, BFS mở rộng 3.246 nút.\nHai cây cộng lại mở rộng khoảng bao nhiêu nút?',
					choices: ['150', '1.600', '3.200'],
					because:
						'Chỉ 149. Mỗi cây sâu 7 nước, mà cây sâu bằng một nửa thì nhỏ hơn một nửa rất nhiều. Lời giải vẫn là ngắn nhất.'
				}
			}
		},
		costs: {
			title: 'Khi nước đi có chi phí',
			lines: {
				cost: {
					caption:
						'Tới giờ mọi nước đi đều có chi phí như nhau. Giờ hãy cho chi phí mỗi nước bằng số ghi trên ô được trượt. Khi đó g là chi phí đường đi tới một nút, không còn là độ sâu.'
				},
				pick: {
					caption:
						'Tìm kiếm chi phí đều (UCS) mở rộng nút có g nhỏ nhất. Nó chính là A* với h = 0.\nNó lấy nút nào tiếp theo?',
					because:
						'Nút rẻ nhất, dù nằm sâu đến đâu. Nếu mọi nước có chi phí như nhau, UCS đi theo từng tầng, giống BFS.'
				},
				cheapest: {
					caption:
						'BFS tìm ra số nước ít nhất: 11, với chi phí 53.\nLời giải ngắn nhất có nhất thiết là rẻ nhất không?',
					choices: ['Có', 'Không'],
					because: 'UCS trả về 15 nước với chi phí chỉ 45. Nó đi đường dài hơn, bằng các ô nhẹ hơn.'
				}
			}
		},
		local: {
			title: 'Tìm kiếm cục bộ: leo đồi, tìm kiếm chùm và luyện kim',
			lines: {
				climb: {
					caption:
						'Leo đồi không giữ biên. Nó chuyển sang nút con có h nhỏ nhất, nếu nhỏ hơn h hiện tại, và quên các nút còn lại. Nước đầu tiên đã đưa h từ 8 xuống 7.\nNó sẽ kết thúc ra sao?',
					choices: ['Có lời giải ngắn nhất', 'Có lời giải dài hơn', 'Bị kẹt'],
					because:
						'Nó bị kẹt sau 2 lần mở rộng: cả hai nút con đều có h = 8. Đây là một cực tiểu cục bộ. Từ đây, lời giải nào cũng phải tệ đi rồi mới tốt lên.'
				},
				beam: {
					caption:
						'Tìm kiếm chùm thận trọng hơn. Ở mỗi tầng nó giữ vài nút có h nhỏ nhất, ở đây là 3, và bỏ hẳn các nút khác. Nó tìm ra 20 nước sau 57 lần mở rộng, trong khi chỉ cần 14 nước. Nó cũng có thể bỏ mất mọi đường tới đích.'
				},
				annealing: {
					caption:
						'Mô phỏng luyện kim mỗi lần thử một nước ngẫu nhiên. Nước tốt hơn luôn được nhận, còn nước tệ hơn được nhận với xác suất giảm dần theo nhiệt độ. Nhờ vậy nó thoát được cực tiểu cục bộ, nhưng đường đi lòng vòng và không chắc tới đích. Hãy bấm Chạy để xem.'
				}
			}
		}
	}
};
