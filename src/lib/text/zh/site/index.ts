import type { SiteDictionary } from '../../site.ts';

export const site: SiteDictionary = {
	name: 'Slidestar',
	tagline: '看懂启发式搜索',
	description: '并排观看 A* 和另外十种搜索算法求解滑块拼图，计数精确，每一步都有讲解。',
	needsScript: '此页面需要 JavaScript：搜索在你的浏览器中运行。',
	navigation: '网站导航',
	menu: '菜单',
	language: '语言',
	pages: {
		lab: '实验室',
		examples: '示例',
		learn: '教程',
		practice: '练习',
		check: '检查作业',
		experiment: '批量实验',
		heuristics: '启发函数'
	},
	useTheme: { light: '切换到浅色主题', dark: '切换到深色主题' },
	openInLab: '在实验室中打开',
	shareButton: '分享',
	cancel: '取消',
	working: '计算中…',
	unloaded: {
		title: '无法加载此页面',
		offline: '你已离线。请重新联网后再试。',
		failed: '页面的文件未能送达：可能是网络中断，也可能是网站已更新。',
		missing: '此地址没有页面。',
		retry: '重试'
	}
};
