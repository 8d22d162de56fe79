/** News can come faster than it is read out, so the last few lines stay. */
const LINES_KEPT = 3;

export interface Announcement {
  readonly number: number;
  readonly text: string;
}

export function announce(lines: readonly Announcement[], text: string | undefined): readonly Announcement[] {
  return text ? [...lines, { number: (lines.at(-1)?.number ?? 0) + 1, text }].slice(-LINES_KEPT) : lines;
}

/** What fills the status region. Each line is a new element, so that the same words said twice are read twice. */
export function Announcements({ lines }: { lines: readonly Announcement[] }) {
  return lines.map(({ number, text }) => <p key={number}>{`${text} `}</p>);
}
