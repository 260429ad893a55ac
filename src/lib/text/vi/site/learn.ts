import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number, times } from '../formats.ts';

export const learn: SiteDictionary['learn'] = {
	title: 'Bảy bài về tìm kiếm heuristic',
	intro:
		'Mỗi hình ở đây là một lab tương tác. Hãy bấm Chạy, đi từng bước bằng các mũi tên, hoặc bấm vào nút bất kỳ trên cây.',
	contents: 'Các bài học',
	titles: {
		states: 'Trạng thái và nước đi',
		blind: 'Tìm kiếm mù: BFS, DFS và IDS',
		greedy: 'Tìm kiếm tham lam',
		astar: 'A*, với OPEN và CLOSED',
		race: 'Số ô sai vị trí và khoảng cách Manhattan',
		proof: 'Vì sao A* tìm ra lời giải ngắn nhất',
		fifteen: 'IDA* và cơ sở dữ liệu mẫu'
	},
	witness: (f, cost) =>
		`Nút được khoanh tròn là n: nó nằm trên một đường ngắn nhất và trên biên, với f = ${number(f)} ≤ C* = ${number(cost)}.`,
	witnessDone: (cost) => `n đã là chính đích, được lấy ra với f = C* = ${number(cost)}.`,
	next: 'Giờ hãy tự làm thử',
	labs: {
		moves: ([bfs]) => ({
			before: [
				'Bài toán 8-puzzle có tám ô số và một ô trống. Trạng thái là một cách xếp các ô, còn nước đi là trượt một ô kề vào ô trống. Ta gọi tên nước đi theo hướng của ô trống: lên, xuống, trái hoặc phải.',
				'Việc tìm kiếm xuất phát từ một trạng thái và mở rộng nó, tức là sinh ra các trạng thái cách nó một nước. Lần lượt mở rộng chúng, ta được một cây, trong đó độ sâu g của một nút là số nước đã đi. Các nút đã sinh nhưng chưa mở rộng tạo thành tập biên, gọi tắt là biên. Hãy tiến từng bước để cây lớn dần.'
			],
			after: [
				`Trạng thái đầu này cách đích ${moves(bfs.length)}. Các thuật toán tìm kiếm chỉ khác nhau ở một lựa chọn: mở rộng nút nào trên biên tiếp theo.`
			]
		}),
		swapped: () => ({
			before: [
				'Không phải trạng thái đầu nào cũng giải được. Hãy đọc các ô theo từng hàng và đếm số cặp ngược thứ tự, gọi là số nghịch thế. Nước đi ngang không đổi thứ tự đó. Nước đi lên hay xuống đưa một ô vượt qua hai ô khác, nên số nghịch thế đổi 2 hoặc không đổi. Vậy số lẻ sẽ mãi là số lẻ, trong khi đích có 0 nghịch thế.'
			],
			after: [
				`Đổi chỗ hai ô số biến lẻ thành chẵn và ngược lại, nên mỗi trạng thái không giải được ứng với một trạng thái giải được. Đúng một nửa trong ${number(362_880)} cách xếp, tức ${number(181_440)}, là giải được.`
			]
		}),
		blind: ([bfs, dfs, ids]) => ({
			before: [
				'Tìm kiếm theo chiều rộng (BFS) mở rộng nút cũ nhất trên biên, nên xong mỗi độ sâu rồi mới sang độ sâu kế. Tìm kiếm theo chiều sâu (DFS) mở rộng nút sâu nhất. Tìm kiếm sâu dần (IDS) chạy DFS với giới hạn độ sâu 0, rồi 1, rồi 2, mỗi lần đều làm lại từ đầu.'
			],
			after: [
				`BFS tìm ra lời giải ngắn nhất, ${moves(bfs.length)}, nhưng phải giữ cả ${nodes(bfs.generated)} đã sinh. DFS đi lạc: nó mở rộng ${nodes(dfs.expanded)} và trả về ${moves(dfs.length)}.`,
				`IDS cũng giải trong ${moves(ids.length)}, mà chỉ giữ một đường đi không quá ${nodes(ids.maxFrontier)}. Làm lại từ đầu không tốn như ta tưởng, vì cây rộng thêm sau mỗi tầng, nên các vòng đầu đều nhỏ.`
			]
		}),
		greedy: ([greedy, astar]) => ({
			before: [
				'Hàm heuristic h ước lượng số nước còn lại từ một trạng thái. Khoảng cách Manhattan là một ví dụ: với mỗi ô số, đếm số hàng và số cột từ nó tới vị trí đích của nó, rồi cộng tất cả lại.',
				'Tìm kiếm tham lam luôn mở rộng nút có h nhỏ nhất, tức nút trông gần đích nhất.'
			],
			after: [
				`Tìm kiếm tham lam bỏ qua số nước đã đi, nên không gì ngăn nó đi đường vòng. Ở đây nó trả về ${moves(greedy.length)}, trong khi chỉ cần ${moves(astar.length)}.`
			]
		}),
		astar: ([astar]) => ({
			before: [
				'A* mở rộng nút có f = g + h nhỏ nhất: số nước đã đi cộng ước lượng số nước còn lại. Nó giữ biên trong danh sách OPEN, và các nút đã mở rộng trong danh sách CLOSED.',
				'Nút con có trạng thái đã gặp sẽ bị loại, trừ khi đường mới tới đó ngắn hơn. Việc tìm kết thúc khi đích được lấy khỏi OPEN, chứ không phải khi nó vừa được sinh. Hãy đi từng bước và đối chiếu mỗi câu giải thích với hai danh sách. Nếu chúng đang ẩn, như trên điện thoại, hãy bấm Giải thích.'
			],
			after: [
				`Ở đây h đếm số ô sai vị trí, ban đầu bằng ${astar.h}. A* mở rộng ${nodes(astar.expanded)} để tìm ra lời giải ${moves(astar.length)}. Khi nhiều nút cùng có f nhỏ nhất, chọn nút nào cũng đúng; luật phá hòa chỉ làm đổi số đếm.`
			]
		}),
		race: ([misplaced, manhattan]) => ({
			before: [
				`Một ô sai vị trí cách chỗ của nó ít nhất một nước, nên khoảng cách Manhattan không bao giờ nhỏ hơn số ô sai vị trí: ta nói nó trội hơn. Trên bàn cờ này chúng lần lượt bằng ${manhattan.h} và ${misplaced.h}, còn giá trị thật là ${manhattan.length}.`,
				'Với heuristic nào trong hai, A* cũng phải mở rộng mọi nút có f nhỏ hơn chi phí lời giải. h càng lớn thì càng nhiều nút vượt qua mức đó.'
			],
			after: [
				`Cả hai giải trong ${moves(manhattan.length)}, nhưng số ô sai vị trí mở rộng ${nodes(misplaced.expanded)}, còn Manhattan mở rộng ${nodes(manhattan.expanded)}: ít hơn ${times(misplaced.expanded / manhattan.expanded)}.`
			]
		}),
		proof: () => ({
			before: [
				'Một heuristic là chấp nhận được nếu nó không bao giờ ước lượng vượt số nước còn lại. Cả hai heuristic trên đều vậy: mỗi nước chỉ dời một ô số đi một vị trí, nên làm mỗi hàm giảm nhiều nhất 1.',
				'Gọi C* là độ dài lời giải ngắn nhất, và cố định một đường đi như thế. Chừng nào A* chưa xong, luôn có một nút n của đường đó nằm trên biên, được tới theo lối ngắn nhất: lúc đầu là nút gốc, và mỗi khi n được mở rộng thì là nút kế tiếp trên đường. Vì h không vượt thực tế, f(n) = g(n) + h(n) ≤ C*.'
			],
			after: [
				'Giả sử trên biên còn có một nút đích tới theo đường dài hơn. h của nó bằng 0, nên f của nó bằng độ dài đường đó, lớn hơn C*. A* lấy nút có f nhỏ nhất, nên lần nào cũng lấy n trước. Lời giải dài hơn không bao giờ được trả về.'
			]
		}),
		misled: ([sound, faulty]) => ({
			before: [
				'Chứng minh trên cần tính chấp nhận được. Xung đột tuyến tính cộng 2 vào khoảng cách Manhattan cho mỗi ô phải rời hàng hay cột của mình để ô khác đi qua. Cộng 2 cho mọi cặp ngược thứ tự trông cũng tương tự, nhưng có thể ước lượng vượt thực tế.'
			],
			after: [
				`Trên bàn cờ này, phiên bản lỗi khiến A* trả về ${moves(faulty.length)}, trong khi chỉ cần ${moves(sound.length)}.`
			]
		}),
		fifteen: ([astar, idastar, pdb]) => ({
			before: [
				'A* giữ mọi nút, nên với 15-puzzle, bộ nhớ cạn từ rất lâu trước khi ta hết kiên nhẫn. IDA* tìm theo chiều sâu và quay lui mỗi khi f vượt một ngưỡng. Nếu thất bại, nó nâng ngưỡng lên giá trị f nhỏ nhất đã vượt ngưỡng, rồi làm lại từ đầu.',
				'Cơ sở dữ liệu mẫu (PDB) cho h mạnh hơn. Chia các ô số thành nhóm, và với mỗi cách đặt một nhóm, lưu số nước mà riêng các ô của nhóm cần đi. Không nước nào bị đếm hai lần, nên tổng trên các nhóm là chấp nhận được.'
			],
			after: [
				`Đây là một bài 15-puzzle dễ, cần ${moves(astar.length)}. A* giữ ${nodes(astar.generated)}. IDA* sinh ${nodes(idastar.generated)}, nhưng mỗi lúc giữ không quá ${nodes(idastar.maxFrontier)}. Với cơ sở dữ liệu mẫu, nó chỉ sinh ${nodes(pdb.generated)}.`
			]
		})
	}
};
