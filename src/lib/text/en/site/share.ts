/** The button. The dialog's words come with the dialog. */
export const share = { title: 'Share' };
