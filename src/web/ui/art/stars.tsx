import { starCount } from "../../../messages/page.ts";

const STAR = "m12 2 3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z";

export function Stars({ earned }: { earned: number }) {
  return (
    <span class="stars" role="img" aria-label={starCount(earned)}>
      {[1, 2, 3].map((star) => (
        <svg key={star} class={star <= earned ? "earned" : undefined} viewBox="0 0 24 24" aria-hidden="true">
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
