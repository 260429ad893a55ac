/** Spreads every bit of a 32-bit integer over the result, one to one. */
export function scrambleBits(value: number): number {
	value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
	value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
	return value ^ (value >>> 15);
}
