// Printing from the page. The sheets are the command's own, shown in a shadow tree that only a printer sees.
import type { App } from "../app/app.ts";
import type { Printout } from "../app/services/host.ts";
import { Sheets } from "../messages/sheets.ts";
import "./style/paper.css";

let paper: HTMLElement | undefined;

/** Whether the sheets on the paper are those of a print that the game has just asked for. */
let asked = false;

// A phone may say that it has printed while its dialog still reads the page, so the sheets stay until the next print.
addEventListener("afterprint", () => {
  asked = false;
});

export function printSheets(printout: Printout, address: string | undefined): void {
  lay(printout, address);
  asked = true;
  window.print();
}

/** Makes the browser's own Print give the board in hand. */
export function followPrinting(app: App): void {
  addEventListener("beforeprint", () => asked || lay(app.printInHand(), app.host.address()));
}

function lay(printout: Printout | undefined, address: string | undefined): void {
  paper?.remove();
  if (!printout) return;
  const { title, boards, answers = [] } = printout;
  const sheets = new Sheets({ title, address, alone: boards.length === 1 });
  const pages = [
    ...boards.map((board) => sheets.add(board)),
    ...answers.map((answer, index) => (answer ? sheets.answer(boards[index], answer, index + 1) : "")),
    sheets.end(),
  ];
  const { head, body } = new DOMParser().parseFromString(pages.join(""), "text/html");
  paper = Object.assign(document.createElement("div"), { className: "paper" });
  paper.attachShadow({ mode: "open" }).append(...head.querySelectorAll("style"), ...body.children);
  document.body.append(paper);
}
