<script lang="ts">
	import { COURSES } from '../../text/lessons.ts';
	import { LESSONS, type LessonName } from '../../tour/lessons.ts';
	import { momentsOf } from '../../tour/script.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import Lesson from './Lesson.svelte';

	const NAMES = Object.keys(LESSONS) as LessonName[];

	const site = getSite();
	const course = $derived(COURSES[site.language]);
</script>

<Article title={course.title} intro={course.intro}>
	<nav aria-label={course.contents}>
		<details>
			<summary>{course.contents}</summary>
			<ol>
				{#each NAMES as name (name)}<li>
						<a href="#{name}">{course.lessons[name].title}</a>
					</li>{/each}
			</ol>
		</details>
	</nav>
	{#each NAMES as name, index (name)}
		{const { title, lines } = $derived(course.lessons[name])}
		<section id={name}>
			<h2><span>{index + 1}</span> {title}</h2>
			<Lesson {name} moments={momentsOf(LESSONS[name], lines)} />
		</section>
	{/each}
	<p>
		<a href={site.labLink({ mode: 'practice' })}>{course.practise} →</a>
		<a href={site.labLink({ tour: 'intro', mode: 'present' })}>{course.takeTour} →</a>
	</p>
</Article>

<style>
	ol {
		margin-left: 1.8em;
		columns: 340px;
		column-gap: 3em;
		font-size: 15px;
		line-height: 1.9;
	}
	section + section {
		margin-top: 32px;
	}
	h2 {
		padding: 12px 0;
		font-size: 22px;
		line-height: 1.25;
		letter-spacing: -0.015em;
	}
	h2 span {
		margin-right: 6px;
		color: var(--muted);
	}
	p {
		display: flex;
		flex-wrap: wrap;
		gap: 12px 32px;
		margin-top: 36px;
		font-size: 16.5px;
		font-weight: 650;
	}
</style>
