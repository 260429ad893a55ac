/** Offers some contents to the visitor as a file. */
export function save(name: string, ...parts: BlobPart[]) {
	const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
	Object.assign(document.createElement('a'), { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Without this mark, Excel misreads any letter beyond ASCII. */
export const BYTE_ORDER_MARK = '\ufeff';
