import type { examples as original } from '../../en/site/examples.ts';
import type { Translation } from '../../index.ts';
import { moves, nodes, number, percent } from '../formats.ts';

type Entry = Translation<typeof original>['entries']['classic'];

const EIGHT_PUZZLES = 181_440;

const entry = (title: string, notice: Entry['notice']) => ({ title, notice });

export const examples: Translation<typeof original> = {
	intro: 'Mỗi ví dụ chỉ là một liên kết tới lab, bạn có thể chép vào bài giảng của mình.',
	groups: {
		classics: 'Bàn cờ kinh điển',
		algorithms: 'Các thuật toán khác nhau ra sao',
		local: 'Tìm kiếm cục bộ',
		heuristics: 'Các heuristic khác',
		details: 'Chi tiết làm đổi số đếm',
		courses: 'Quy ước của các môn học'
	},
	entries: {
		classic: entry(
			'Cây kinh điển: 283/164/705',
			([misplaced, manhattan]) =>
				`Cây thường thấy trong giáo trình, đủ nhỏ để kiểm tra bằng tay: số ô sai vị trí mở rộng ${nodes(misplaced.expanded)}, còn Manhattan đi thẳng tới đích sau ${nodes(manhattan.expanded)}.`
		),
		textbook: entry(
			'724/506/831',
			([misplaced, manhattan]) =>
				`Bàn cờ của Russell và Norvig cần ${moves(manhattan.length)}; Manhattan tìm ra sau ${number(manhattan.expanded)} lần mở rộng, còn số ô sai vị trí cần ${number(misplaced.expanded)} lần.`
		),
		handout: entry(
			'157/236/408',
			([misplaced, manhattan]) =>
				`Cả hai đều giải trong ${moves(manhattan.length)}, nhưng ước lượng yếu hơn bắt đầu từ f = ${misplaced.h} thay vì ${manhattan.h}, nên phải duyệt nhiều lớp hơn.`
		),
		hardest: entry(
			'Bàn cờ khó nhất: 867/254/301',
			([misplaced]) =>
				`Không bài 8-puzzle nào cần quá ${moves(misplaced.length)} như bài này, và ở đây số ô sai vị trí mở rộng ${percent(misplaced.expanded / EIGHT_PUZZLES)} số trạng thái giải được.`
		),
		otherHardest: entry(
			'Bàn cờ khó nhất: 647/850/321',
			([{ length }]) =>
				`Bàn cờ ${moves(length)} duy nhất còn lại chính là bàn trước lật qua đường chéo, rồi đánh số lại các ô cho khớp.`
		),
		fifteen: entry(
			'Một bài 15-puzzle',
			([manhattan, pdb]) =>
				`Cùng lời giải ${moves(pdb.length)}, IDA* sinh ${nodes(manhattan.generated)} với Manhattan và ${nodes(pdb.generated)} với cơ sở dữ liệu mẫu.`
		),
		greedy: entry(
			'Tham lam: nhanh mà đi vòng',
			([greedy, astar]) =>
				`Nhờ bỏ qua g, tìm kiếm tham lam xong trước, nhưng đi ${moves(greedy.length)} trong khi A* chỉ đi ${moves(astar.length)}.`
		),
		dfs: entry(
			'DFS lạc đường',
			([dfs, bfs]) =>
				`Đích chỉ cách ${moves(bfs.length)}, vậy mà DFS mở rộng ${nodes(dfs.expanded)} và xuống tới độ sâu ${number(dfs.maxDepth)} rồi mới quay lại; BFS mở rộng ${nodes(bfs.expanded)}.`
		),
		ids: entry(
			'IDS làm đi làm lại',
			([ids, bfs]) =>
				`Mỗi vòng dựng lại cây từ đầu, nên IDS sinh ${nodes(ids.generated)} so với ${number(bfs.generated)} của BFS, nhưng không lúc nào giữ quá ${nodes(ids.maxFrontier)}.`
		),
		bidirectional: entry(
			'Gặp nhau ở giữa',
			([bfs, both]) =>
				`Hai cây nông nhỏ hơn một cây sâu: với cùng ${moves(both.length)}, BFS mở rộng ${number(bfs.expanded)} nút còn tìm kiếm hai chiều chỉ ${number(both.expanded)}.`
		),
		costs: entry(
			'Ngắn nhất chưa chắc rẻ nhất',
			([bfs, ucs]) =>
				`Khi chi phí mỗi nước là số ghi trên ô, BFS trả về ${moves(bfs.length)} với chi phí ${bfs.cost}, còn tìm kiếm chi phí đều trả về ${moves(ucs.length)} với chi phí ${ucs.cost}.`
		),
		stuck: entry(
			'Leo đồi bị kẹt',
			([climb]) =>
				`Sau ${climb.expanded} lần mở rộng, mọi nút kề đều có h cao hơn, dù đích vẫn còn xa.`
		),
		escapes: entry(
			'Leo lại và luyện kim mô phỏng',
			([restarts, annealing]) =>
				`Cả hai chấp nhận trạng thái tệ hơn nên thoát được, nhưng đi rất dài: ${moves(restarts.length)} khi leo lại ngẫu nhiên, và ${moves(annealing.length)} với luyện kim mô phỏng.`
		),
		beam: entry(
			'Chùm nên rộng bao nhiêu?',
			([narrow, usual, wide]) =>
				`Ở đây chùm rộng hơn tìm được đường ngắn hơn: ${narrow.length}, ${usual.length} và ${moves(wide.length)}. Chỉ chùm không bỏ nút nào mới chắc chắn ngắn nhất.`
		),
		gaschnig: entry(
			'Heuristic của Gaschnig',
			([misplaced, gaschnig, manhattan]) =>
				`Cho mọi ô nhảy thẳng vào ô trống sẽ ước lượng nhỉnh hơn số ô sai vị trí: ${misplaced.expanded} lần mở rộng còn ${gaschnig.expanded}, trong khi Manhattan cần ${manhattan.expanded}.`
		),
		nilsson: entry(
			'Điểm thứ tự của Nilsson',
			([manhattan, nilsson]) =>
				`Nó giảm ${manhattan.expanded} lần mở rộng xuống ${nilsson.expanded}, nhưng không bảo đảm gì: nó ước lượng bàn này là ${nilsson.h}, trong khi chỉ cần ${moves(manhattan.length)}.`
		),
		invented: entry(
			'Heuristic của riêng bạn',
			([manhattan, squared]) =>
				`Bình phương khoảng cách của từng ô giảm ${manhattan.expanded} lần mở rộng xuống ${squared.expanded}. Nó có thể ước lượng vượt, nên ở bàn khác sẽ bỏ lỡ đường ngắn nhất.`
		),
		heaps: entry(
			'Heap của Python và của Java',
			([python, java]) =>
				`Heap chỉ so sánh f sẽ phá hòa theo hình dạng của chính nó, nên cùng một A* mở rộng ${number(python.expanded)} nút trong Python và ${number(java.expanded)} trong Java.`
		),
		closed: entry(
			'Kiểm tra CLOSED ở đâu',
			([both, children]) =>
				`Kiểm tra cả nút con lẫn nút vừa lấy thì cần ${number(both.expanded)} lần mở rộng. Chỉ kiểm tra nút con thì các bản sao đang chờ lại được mở rộng, thành ${number(children.expanded)} lần.`
		),
		ties: entry(
			'So sánh các luật phá hòa',
			([lowH, fifo, lifo]) =>
				`Một heuristic, ba số đếm (${number(lowH.expanded)}; ${number(fifo.expanded)}; ${number(lifo.expanded)}), và mọi khác biệt đều nằm ở lớp cuối, nơi f = ${lowH.length}.`
		),
		dropped: entry(
			'Bỏ mất đường rẻ hơn',
			([dropping, keeping]) =>
				`Loại mọi trạng thái đã gặp, kể cả khi đường mới ngắn hơn, khiến A* trả về ${moves(dropping.length)} thay vì ${keeping.length}.`
		),
		goals: entry(
			'Một trạng thái đầu, ba đích',
			([last, first]) =>
				`Cùng một bàn cờ cách đích chuẩn này ${moves(last.length)}, cách đích kia ${moves(first.length)}, và không thể tới đích thứ ba.`
		),
		princeton: entry(
			'Princeton COS 226',
			([, manhattan]) =>
				`Ô trống ở cuối, chỉ loại nước đi ngược: mở rộng ${nodes(manhattan.expanded)} và sinh ${nodes(manhattan.generated)}, đúng như trong bài tập.`
		),
		columbia: entry(
			'Columbia CSMM.101x',
			([bfs, dfs, astar]) =>
				`Ô trống ở đầu, nút cũ nhất trước, không lặp trạng thái: BFS, DFS và A* mở rộng ${number(bfs.expanded)}, ${number(dfs.expanded)} và ${nodes(astar.expanded)}, đúng như môn học.`
		),
		ecole42: entry(
			'École 42',
			() =>
				'Đích có hình xoắn ốc, nên bàn cờ 3×3 nào tới được nó thì không tới được hai đích chuẩn còn lại.'
		)
	}
};
