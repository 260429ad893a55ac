import type { homework as en } from '../../en/site/homework.ts';
import { number } from '../formats.ts';

export const homework: typeof en = {
	title: 'Bộ bài cho lớp',
	intro:
		'Mỗi sinh viên một bài A* khác nhau, độ dài gần như nhau: dưới dạng link, hoặc trên giấy kèm đáp án.',
	students: 'Số sinh viên',
	roster: 'Tên sinh viên, nếu muốn',
	rosterHelp: 'Mỗi dòng một tên. Các tên chỉ lưu trong trình duyệt này.',
	rosterMissing: 'Danh sách tên của bộ này chỉ có trong trình duyệt đã nhập chúng.',
	level: 'Độ dài',
	levels: ['Ngắn', 'Vừa', 'Dài'],
	summary: (count, least, most) =>
		`${number(count)} bài${count > 1 ? ' khác nhau' : ''}, mỗi bài ${least === most ? '' : `${least} đến `}${most} câu hỏi.`,
	longer: 'Có ít bảng nằm gần đích, nên lớp càng đông thì bài càng dài.',
	onlyPractice:
		'Các bài này để luyện tập. Một trang tĩnh không thể ngăn gian lận: lab giải được mọi bài.',
	csv: 'Tải các link (CSV)',
	print: { sheets: 'In phiếu bài tập', keys: 'In đáp án' },
	preview: 'Phiếu đầu tiên và đáp án',
	student: (place) => `Sinh viên ${place}`,
	sheet: (seed, place) => `Chạy A* bằng tay: bộ ${seed}, bài ${place}`,
	name: 'Họ tên',
	key: 'Đáp án',
	task: 'Chạy A* từ trạng thái đầu đến đích, với f = g + h. g là số nước đã đi, h là khoảng cách Manhattan, không tính ô trống. Hãy vẽ cây, ghi g + h = f dưới mỗi bảng, rồi điền vào bảng kẻ.',
	rules:
		'Di chuyển ô trống theo thứ tự lên, xuống, trái, phải. Đặt tên các nút n0, n1, … theo thứ tự sinh ra. Bỏ bảng đã có, trừ khi g của nó nay nhỏ hơn. Lấy nút có f nhỏ nhất, rồi h nhỏ nhất, rồi nút cũ nhất. Dừng khi lấy ra đích.',
	columns: ['Bước', 'Nút được lấy', 'Các nút con, với g + h = f'],
	solution: 'Các nước đi của ô trống',
	goalTaken: 'đích'
};
