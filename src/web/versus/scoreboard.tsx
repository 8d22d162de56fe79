import type { ComponentChildren } from "preact";
import type { Contender, Gauge, Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import { VERSUS } from "../../messages/versus.ts";
import type { BoardPane } from "../board-pane.ts";
import { classes } from "../ui/classes.ts";
import { ToolButton } from "../ui/play/buttons.tsx";
import { Footer } from "../ui/play/footer.tsx";
import { MeterBar } from "../ui/play/readouts.tsx";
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

/** A seat's gauge. For whoever may press it, it is the Fire button too. */
export function Charge({ gauge, pane }: { gauge?: Gauge; pane: BoardPane }) {
  if (!gauge) return null;
  const { cells, rocks, text, reading, urgent, trigger } = gauge;
  const look = classes("charge", trigger && "own", rocks > 0 && "armed", urgent && "urgent");
  const face = (
    <>
      <span class="charges">
        {cells.map((fill, cell) => (
          <i key={cell} class={fill === 1 ? "full" : undefined} style={{ "--fill": fill }} />
        ))}
      </span>
      <span class="words">
        {text} {rocks > 0 && trigger?.key && <span class="key" aria-hidden="true" data-key={trigger.key} />}
      </span>
    </>
  );
  if (!trigger?.pressable) {
    return (
      <div class={look} role="img" aria-label={reading}>
        {face}
      </div>
    );
  }
  return (
    <button
      type="button"
      class={look}
      aria-disabled={rocks === 0}
      title={reading}
      // It fires as it is touched, since a second finger makes no click, and leaves the focus on the board.
      onPointerDown={(event) => {
        event.preventDefault();
        pane.act("enter");
      }}
      onClick={({ detail }) => detail === 0 && pane.act("enter")}
    >
      {face}
    </button>
  );
}

interface UnderProps {
  readonly pane: BoardPane;
  readonly status: Status;
  readonly children?: ComponentChildren;
}

/** The prompt, or in a replay its slider, and then the buttons. */
export function UnderBoards({ pane, status, children }: UnderProps) {
  return (
    <div class="under">
      {status.meter?.kind === "replay" ? <MeterBar meter={status.meter} /> : <Footer status={status} />}
      {children}
      <div class="tools">
        {status.buttons.map((button) => (
          <ToolButton key={button.action} pane={pane} button={{ ...button, main: false }} />
        ))}
      </div>
    </div>
  );
}
