import type { introTour as english } from '../en/intro-tour.ts';

export const introTour: typeof english = {
	title: 'Từ trạng thái đến heuristic, trong mười lăm phút',
	lines: {
		state: {
			caption:
				'Trạng thái là gì? Là một cách xếp các ô. Đây là trạng thái đầu. Ta cần ít nước nhất để tới đích: các ô đúng thứ tự, ô trống ở cuối.'
		},
		moves: {
			caption:
				'Một nước đi trượt một ô số vào ô trống. Có bao nhiêu trạng thái cách trạng thái này một nước?',
			choices: ['2', '3', '4'],
			because:
				'Chỉ có 2 ô kề ô trống. Ta gọi tên nước đi theo hướng của ô trống: lên hoặc phải. Sinh các con của một nút gọi là mở rộng nút đó.'
		},
		tree: {
			caption:
				'Lần lượt mở rộng các nút con, ta được một cây. Nút con lặp lại trạng thái đã gặp thì bị loại. Các nút còn chờ tạo thành biên.'
		},
		breadth: {
			caption:
				'Mỗi thuật toán là một quy tắc chọn nút trên biên. Tìm kiếm theo chiều rộng (BFS) lấy nút đã chờ lâu nhất. Nút nào tiếp theo?',
			because:
				'Nút cuối cùng ở độ sâu 2. BFS xong mỗi độ sâu rồi mới sang độ sâu kế, nên lời giải đầu tiên nó gặp là ngắn nhất.'
		},
		blind: {
			caption: 'Đích cách đây 14 nước. BFS sẽ mở rộng khoảng bao nhiêu nút để tới đó?',
			choices: ['30', '300', '3.000'],
			because: 'Nó mở rộng 3.246 nút. Mỗi tầng rộng gấp khoảng 1,7 lần tầng trước.'
		},
		heuristic: {
			caption:
				'BFS tìm mù: với nó trạng thái nào cũng như nhau. Heuristic h ước lượng số nước còn lại. Tìm kiếm tham lam luôn mở rộng nút có h nhỏ nhất.'
		},
		misplaced: {
			caption:
				'Heuristic đầu tiên đếm số ô sai vị trí, không tính ô trống. Trạng thái đầu có h bằng bao nhiêu?',
			because:
				'Chỉ ô 1 đúng vị trí, nên h = 7. Khoảng cách thật là 14: ước lượng thì nhanh, nhưng thô.'
		},
		greedy: {
			caption: 'Tìm kiếm tham lam đã mở rộng 3 nút. Nó lấy nút nào tiếp theo?',
			because: 'Nút trông gần đích nhất, với h = 5.'
		},
		detour: {
			caption: 'Nó cứ đi theo h nhỏ nhất. Liệu nó có tìm ra lời giải 14 nước?',
			choices: ['Có', 'Không, dài hơn', 'Không tìm ra gì'],
			because:
				'Nó chỉ mở rộng 111 nút, nhưng lời giải dài 20 nước. Tìm kiếm tham lam bỏ qua số nước đã đi.'
		},
		astar: {
			caption:
				'A* tính cả số nước đó. Đã đi g nước và còn khoảng h nước, thì f = g + h ước lượng cả lời giải. A* mở rộng nút có f nhỏ nhất.'
		},
		back: {
			caption: 'Đã mở rộng năm lần. A* lấy nút nào tiếp theo?',
			because:
				'Nó quay lên trên, nơi f = 1 + 7 = 8. Xét theo h thì nút đó tệ nhất, vậy mà lời giải ngắn nhất lại đi qua nó.'
		},
		saving: {
			caption:
				'A* tìm ra 14 nước như BFS, nhưng chỉ mở rộng 266 nút thay vì 3.246. Ra được lời giải ngắn nhất có phải do may mắn?'
		},
		admissible: {
			caption: 'Số ô sai vị trí có khi nào lớn hơn số nước thật sự còn lại không?',
			choices: ['Có, ở vài bàn cờ', 'Không bao giờ'],
			because:
				'Ô nào sai vị trí cũng phải đi, mà mỗi nước chỉ dời một ô. Heuristic không bao giờ ước lượng vượt thực tế gọi là chấp nhận được.'
		},
		proof: {
			caption:
				'Vậy không phải may mắn. Luôn có một nút n của đường ngắn nhất đang chờ, với f không quá độ dài C* của đường đó. Lời giải dài hơn có f lớn hơn, nên n được lấy trước.'
		},
		manhattan: {
			caption:
				'Có thể ước lượng tốt hơn không? Khoảng cách Manhattan cộng số hàng và số cột từ mỗi ô tới chỗ của nó. Giờ h của trạng thái đầu là bao nhiêu?',
			because:
				'Ô 8 cần 2 nước, 6 ô khác mỗi ô cần một nước: h = 8. Mỗi nước dời một ô đi một vị trí, nên hàm này cũng chấp nhận được.'
		},
		dominates: {
			caption: 'Khoảng cách Manhattan có khi nào nhỏ hơn số ô sai vị trí không?',
			choices: ['Có, ở vài bàn cờ', 'Không bao giờ'],
			because:
				'Ô sai vị trí cách chỗ của nó ít nhất một bước. Ta nói Manhattan trội hơn: nó không bao giờ xa giá trị thật hơn.'
		},
		race: {
			caption:
				'Ban đầu hai hàm cho 7 và 8, gần như nhau. Với số ô sai vị trí, A* mở rộng 266 nút. Với Manhattan thì khoảng bao nhiêu?',
			choices: ['240', '160', '80'],
			because: 'Hãy xem cuộc đua. Manhattan xong sau 80 lần mở rộng.'
		},
		grey: {
			caption:
				'Cả hai giải trong 14 nước. Phần xám là nơi Manhattan không hề vào. Vì sao? A* mở rộng mọi nút có f dưới 14, và không nút nào có f cao hơn mức đó.'
		},
		line: {
			caption:
				'Xét nút này. Với số ô sai vị trí, f = 6 + 7 = 13. Với Manhattan, f = 6 + 10 = 16. Bên nào mở rộng nó?',
			choices: ['Số ô sai vị trí', 'Manhattan', 'Cả hai'],
			because:
				'Chỉ có 13 là dưới 14. Giá trị h lớn hơn đẩy nút vượt ngưỡng, và ta bớt được cả nhánh bên dưới nó.'
		},
		harder: {
			caption:
				'Bài càng khó càng tiết kiệm nhiều. Ở đây trạng thái đầu nằm ở tâm, đích cách 26 nước: 31.776 lần mở rộng so với 1.480.'
		},
		tripled: {
			caption:
				'Nếu càng lớn càng tốt, sao không lấy 3 lần Manhattan? Trên bàn cờ ban đầu, A* có còn tìm ra 14 nước không?',
			choices: ['Có', 'Không'],
			because:
				'Nó trả về 20 nước. Hàm h này ước lượng vượt thực tế, nên không chấp nhận được, và ta mất sự bảo đảm.'
		},
		summary: {
			caption:
				'Đó là lý do Manhattan thắng số ô sai vị trí: không bao giờ thấp hơn, mà vẫn không vượt thực tế. Cùng lời giải ngắn nhất, từ một cây nhỏ hơn.'
		}
	}
};
