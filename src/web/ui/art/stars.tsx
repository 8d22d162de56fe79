import { starCount } from "../../../messages/figures.ts";

const STAR = "m12 2 3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z";

const CUES = ["firstStar", "secondStar", "thirdStar"];

interface Props {
  readonly earned: number;
  readonly most?: number;
  readonly thresholds?: readonly string[];
}

/** The stars to be won, each over what it takes if that is given. Where a style fills them one by one, each rings as it fills. */
export function Stars({ earned, most = 3, thresholds }: Props) {
  return (
    <span class="stars" role="img" aria-label={starCount(earned, most)}>
      {CUES.slice(0, most).map((cue, at) => (
        <span key={cue} class="star" data-text={thresholds?.[at]}>
          <svg class={at < earned ? "earned" : undefined} data-cue={cue} viewBox="0 0 24 24" aria-hidden="true">
            <path d={STAR} />
          </svg>
        </span>
      ))}
    </span>
  );
}
