import { ALL_RULES, type Command } from "../game/families.ts";

const FORMS = new Map(ALL_RULES.flatMap(({ commands }) => Object.entries(commands)));

/** A copy with nothing extra, which the caller can no longer change. What is no command at all is a TypeError. */
export function checkedCommand(command: Command): Command {
  if (typeof command !== "object" || command === null || !("type" in command)) {
    throw new TypeError('A command is an object with a type, such as { type: "lay", square: 12 }.');
  }
  const fields = command as Readonly<Record<string, unknown>>;
  const { type, square, seat } = fields;
  const form = FORMS.get(command.type);
  if (!form) throw new TypeError(`There is no command of the type ${type}.`);
  if (form.onSquare && !Number.isInteger(square))
    throw new TypeError(`A ${type} command needs a square, a whole number: y * width + x.`);
  const copy: Record<string, unknown> = form.onSquare ? { type, square } : { type };
  for (const { field, values, optional } of form.details ?? []) {
    if (optional && fields[field] === undefined) continue;
    if (!values.includes(fields[field]))
      throw new TypeError(`The ${field} of a ${type} command is one of ${values.join(", ")}, not ${fields[field]}.`);
    copy[field] = fields[field];
  }
  if (seat !== undefined && seat !== 0 && seat !== 1) throw new TypeError(`A command's seat is 0 or 1, not ${seat}.`);
  return (seat ? { ...copy, seat } : copy) as Command;
}
