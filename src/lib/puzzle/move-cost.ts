export const COSTS = ['unit', 'tile'] as const;
/** What a move costs: 1, or the number of the tile moved. */
export type MoveCosts = (typeof COSTS)[number];

export const moveCost = (costs: MoveCosts, tile: number) => (costs === 'tile' ? tile : 1);
