import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number, percent } from '../formats.ts';

type Entry = SiteDictionary['examples']['entries']['classic'];

const EIGHT_PUZZLES = 181_440;

const entry = (title: string, notice: Entry['notice']) => ({ title, notice });

export const examples: SiteDictionary['examples'] = {
	intro: 'Mỗi ví dụ chỉ là một liên kết tới lab, bạn có thể chép vào bài giảng của mình.',
	groups: {
		classics: 'Bàn cờ kinh điển',
		algorithms: 'Các thuật toán khác nhau ra sao',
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
