import { readFileSync } from 'node:fs';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';

const OWN_LICENCE = readFileSync('LICENSE', 'utf8');
const NOTICES_FILE = 'NOTICES.txt';

/** These two run to pages, so a comment gives their address. */
const LONG_LICENCES = ['Apache-2.0', 'MPL-2.0'];

/** For a file that travels with the notices' own. */
export const SHORT_NOTICE = `/*! Slidestar, MIT. The licences of all its parts: ${NOTICES_FILE} */`;

/** The licences of all that one build bundles, its workers included. */
export class Notices {
	private readonly bundled = new Map<string | null, Dependency>();

	/** Notes the packages that end up in a bundle. */
	readonly collect = () =>
		license({
			thirdParty: {
				allow: {
					test: '(MIT OR ISC OR BSD-3-Clause OR Apache-2.0 OR MPL-2.0)',
					failOnUnlicensed: true,
					failOnViolation: true
				},
				output: (found) => found.forEach((part) => this.bundled.set(part.name, part))
			}
		}) as Plugin;

	/** Writes every licence in full beside the bundle. */
	plugins(): Plugin[] {
		const source = () => this.inFull();
		return [
			this.collect(),
			{
				name: 'write-notices',
				generateBundle() {
					this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: source() });
				}
			}
		];
	}

	/** For a file that travels alone: each copyright, and each wording of the terms once. */
	asComment(): string {
		const terms = [OWN_LICENCE, ...this.parts.map(termsOf)].flatMap(paragraphsOf);
		const list = this.parts.map(({ name, license }) => `${name} (${license})`).join(', ');
		const text = [`Slidestar (MIT). It includes ${list}.`, ...new Set(terms)].join('\n\n');
		return `/*! ${text.replaceAll('*/', '* /')} */`;
	}

	private inFull(): string {
		const sections = this.parts.map(
			({ name, version, license, licenseText, noticeText }) =>
				`${name} ${version} (${license})\nSource: https://www.npmjs.com/package/${name}/v/${version}\n\n${licenseText ?? ''}\n${noticeText ?? ''}`
		);
		return [`Slidestar\n\n${OWN_LICENCE}`, ...sections].join(`\n${'-'.repeat(80)}\n\n`);
	}

	private get parts() {
		return [...this.bundled.values()].sort((a, b) => `${a.name}`.localeCompare(`${b.name}`, 'en'));
	}
}

const termsOf = ({ name, author, license, licenseText }: Dependency) =>
	licenseText && !LONG_LICENCES.includes(`${license}`)
		? licenseText
		: `${name}${author ? `, by ${author.name},` : ''} is under https://spdx.org/licenses/${license}`;

const paragraphsOf = (text: string) =>
	text
		.trim()
		.split(/\n\s*\n/)
		.map((paragraph) => paragraph.replace(/\s+/g, ' ').replace(/[“”]/g, '"'));
