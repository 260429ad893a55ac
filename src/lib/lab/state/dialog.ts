export type OpenDialog =
	| { name: 'share'; solution?: number }
	| { name: 'tour'; add?: boolean }
	| { name: 'boards'; role?: 'start' | 'goal'; text?: string; file?: File }
	| { name: 'options'; panel: number | null; formula?: boolean }
	| { name: 'unsolvable'; panel: number };
