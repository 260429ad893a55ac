import type { failures as english } from '../en/failures.ts';

export const failures: typeof english = {
	memory: '此搜索耗尽了浏览器内存。可以试着调低节点上限。',
	stopped: '你已停止此搜索。',
	forbidden: '此页面不允许求解器启动。其内容安全策略（CSP）需要加入指令 worker-src blob:',
	untrusted: '此页面要求使用 Trusted Types，却没有允许求解器的 worker 启动的默认策略。',
	unloaded: 'Slidestar 的一部分未能加载。请重新联网后再试，或刷新页面。',
	worker: '后台求解器意外停止。你的设置没有改变。'
};
