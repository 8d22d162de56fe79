const LETTERS =
  "M40 8H21a13 13 0 0 0 0 26h7a13 13 0 0 1 0 26H8M60 82V43a17 17 0 1 1 17 17M113 27v33M113 9v1M133 8v41a11 11 0 0 0 11 11" +
  "M160 8v41a11 11 0 0 0 11 11M186 27v21a12 12 0 0 0 24 0V36v12a12 12 0 0 0 24 0V27M285 60V43a17 17 0 1 0-17 17" +
  "M304 27v18a15 15 0 0 0 30 0V27v40a15 15 0 0 1-15 15h-9";

/** The game's name, bent out of pipe: glass, water and the light in it. */
export function Wordmark({ name }: { name: string }) {
  return (
    <svg class="wordmark" viewBox="0 0 342 90" role="img" aria-label={name}>
      <path d={LETTERS} />
      <path d={LETTERS} />
      <path d={LETTERS} />
    </svg>
  );
}
