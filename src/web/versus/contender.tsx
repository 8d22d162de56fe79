import type { Contender, Scoreboard } from "../../app/play/scoreboard.ts";
import { VERSUS } from "../../messages/versus.ts";
import { classes } from "../ui/classes.ts";
import { PortraitView } from "./portrait.tsx";

/** One player's name and figures. */
export function ContenderView({ standing }: { standing: Contender }) {
  const { corner, name, device, help, score, lead, mood } = standing;
  return (
    <div class={classes("contender", `seat-${corner}`, mood === "worried" && "worried")}>
      <PortraitView of={standing} />
      <p class="who">
        {name} {(device || help) && <small>{[device, help].filter(Boolean).join(" ")}</small>}
      </p>
      {score && <b>{score}</b>}
      {lead && (
        <div class="meter">
          <small>{lead.text}</small>
          <div class="bar">
            <i class="filled" style={{ width: `${lead.fraction * 100}%` }} />
          </div>
        </div>
      )}
    </div>
  );
}

/** The round, and a light for each that a player must win. */
export function Rounds({ scoreboard: { rounds, contenders } }: { scoreboard: Scoreboard }) {
  if (!rounds) return null;
  return (
    <div class="rounds">
      <p>{rounds.heading}</p>
      {contenders.map(({ corner, name, roundsWon }) => (
        <span key={corner} class={`seat-${corner}`} role="img" aria-label={VERSUS.roundsWon(name, roundsWon)}>
          {Array.from({ length: rounds.toWin }, (_, light) => (
            <i key={light} class={light < roundsWon ? "won" : undefined} />
          ))}
        </span>
      ))}
    </div>
  );
}

export function Banner({ scoreboard: { banner, contenders } }: { scoreboard: Scoreboard }) {
  if (!banner) return null;
  const winner = typeof banner.winner === "number" ? contenders[banner.winner] : undefined;
  return (
    <div
      key={banner.text}
      class={classes("banner", "card", banner.winner !== undefined && "decided", winner && `seat-${winner.corner}`)}
    >
      {winner && <PortraitView of={winner} />}
      <p>
        <b>{banner.text}</b> <small>{banner.detail}</small>
      </p>
    </div>
  );
}
