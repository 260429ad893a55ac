/** The script that the lab's page runs before the router's. */
export const HOME_ENTRY = 'src/routes/home/first.ts';
