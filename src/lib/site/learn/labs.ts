/** The live labs of the lessons. */
export const LESSON_LABS = {
	moves: '?start=413/726/058&panels=bfs&step=3',
	swapped: '?start=123/456/870&panels=bfs',
	blind: '?start=283/164/705&goal=spiral&move-order=DLRU&panels=bfs;dfs;ids&step=end',
	greedy: '?start=182/543/076&panels=greedy:manhattan;astar:manhattan&step=end',
	astar: '?start=283/164/705&goal=spiral&panels=astar:misplaced&step=2&speed=1',
	race: '?start=724/506/831&goal=blank-first&panels=astar:misplaced;astar:manhattan&step=end',
	proof: '?start=182/543/076&panels=astar:manhattan&step=6&speed=2',
	misled: '?start=857/604/321&panels=astar:linear-conflict;astar:pairwise-conflict&step=end',
	fifteen:
		'?start=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first&panels=astar:manhattan;idastar:manhattan;idastar:pdb&step=end'
};

export type LessonLab = keyof typeof LESSON_LABS;
