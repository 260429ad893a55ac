import type { Dictionary } from '../index.ts';
import { number } from './formats.ts';

export const tree: Dictionary['tree'] = {
	label: (name) => `Cây tìm kiếm của ${name}`,
	help: 'Mũi tên xuống chọn nút gốc rồi nút con, mũi tên lên chọn nút cha, trái và phải chọn nút anh em. Enter để xem nút, Escape để bỏ chọn. Cộng và trừ để thu phóng, Shift kèm mũi tên để dịch hình.',
	duplicate: 'trùng',
	ghost: 'chỉ khung khác đã tìm',
	cutOff: 'bị cắt: vượt ngưỡng hoặc chạm giới hạn độ sâu',
	heldAt: (step) => `Chỉ vẽ đến bước ${number(step)}; tìm kiếm vẫn tiếp tục`,
	roots: ['trạng thái đầu', 'đích'],
	zoomIn: 'Phóng to (+)',
	zoomOut: 'Thu nhỏ (−)',
	fit: 'Xem cả cây (0)',
	follow: 'Theo nút hiện tại (F)',
	inspect: 'Xem nút',
	expandedAt: (step) => `mở rộng ở bước ${number(step)}`,
	minimap: 'Toàn cảnh cây. Bấm để tới vị trí đó.',
	noRelative: {
		parent: 'Nút gốc không có cha.',
		child: 'Chưa có nút con ở bước này.',
		previous: 'Không có nút anh em phía trước.',
		next: 'Không có nút anh em phía sau.'
	}
};
