export const SHUFFLE_METHODS = ['uniform', 'walk', 'exact'] as const;
