// Finds who a freely typed readme.txt is from.
export interface Identity {
  name: string | null;
  email: string | null;
}

/** A piece of a line, with the label that stood before it, in lower case. */
interface Field {
  label: string;
  value: string;
}

const EMAIL = /[\p{L}\d_][\p{L}\d._%+'-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/gu;
const NAME_LABEL =
  /^(?:(?:my|full|student'?s?|mit|mitt|fulde|fuldt|fullt|fullständigt|elevens|studerendes|elev)[ _-]?)*(?:name|navn|namn|nafn|nimi)$|^(?:student|studerende|studerande|elev|author|forfatter|författare|(?:(?:made|written|submitted|handed in) )?by|(?:lavet|skrevet|afleveret) af|(?:laget|skrevet|levert) av|av|af)$/;
const FIRST_NAME_LABEL = /^(?:(?:first|given)[ _-]?name|fornavn|förnamn)$/;
const LAST_NAME_LABEL = /^(?:(?:last|family|sur)[ _-]?name|efternavn|etternavn|efternamn)$/;
const EMAIL_LABEL =
  /^(?:(?:my|min|student|school|skole|studie)[ _-]?)?(?:e[ -]?)?(?:mail|post|mejl)(?:[ -]?(?:address|adresse|adress))?$/;
const SOMEONE_ELSE =
  /teacher|instructor|professor|lecturer|tutor|supervisor|partner|lærer|lärare|underviser|vejleder|veileder|handledare|^(?:to|til|till)$/;
const INTRODUCTION =
  /(?:^|[\s,.!])(?:my name is|i am|i'm|mit navn er|mitt navn er|mitt namn är|jeg hedder|jeg heter|jag heter) (.+)/i;
/** Words of titles, greetings and sentences, which a line that is just a name does not have. */
const NOT_IN_A_NAME =
  /(?:^|[ -])(?:read ?me|hand-?in|assignment|exercises?|homework|submission|solution|project|course|class|typescript|programming|report|notes?|info|information|details|contact|exported|data|aflevering|opgave|oppgave|innlevering|inlämning|uppgift|hello|hi|hej|hei|dear|kære|thanks|thank|regards|hilsen|hälsningar|mvh|cheers|the|is|are|was|not|this|my|and|og|och|er|är|ikke|jeg|jag|done|works|todo|your|here|name|navn|namn|e-?mail)(?:$|[ ,.-])/i;
const PARTICLE = /^(?:van|von|der|den|de|del|da|di|dos|la|le|af|av|bin|ibn|al|el)$/;
const LONGEST_NAME = 100;

/**
 * The student's name and email. What is not clearly there is null. `notNames` are phrases, such as
 * the course's title, that a line may hold and a name does not.
 */
export function identityIn(readme: string | null, notNames: readonly string[] = []): Identity {
  const lines = (readme ?? "")
    .normalize("NFC")
    .split(/\r\n?|\n/, 200)
    .map((line) =>
      line
        .slice(0, 500)
        .replace(/[^\S\t]/g, " ")
        .replace(/[\u200b\ufeff]/g, ""),
    )
    .filter((line) => /[\p{L}\d]/u.test(line));
  const fields = withValuesBelow(asTable(lines) ?? lines.map(fieldsOf)).filter(
    ({ label }) => !SOMEONE_ELSE.test(label),
  );
  const withEmail = fields.filter(({ value }) => emailIn(value) !== null);
  const emailField = withEmail.find(({ label }) => EMAIL_LABEL.test(label)) ?? withEmail[0];
  const email = emailIn(emailField?.value ?? "");
  return { name: labelledName(fields) ?? bareName(fields, emailField, notNames), email };
}

export function emailIn(text: string): string | null {
  return text.match(EMAIL)?.[0] ?? null;
}

function isLabel(text: string): boolean {
  return [NAME_LABEL, FIRST_NAME_LABEL, LAST_NAME_LABEL, EMAIL_LABEL].some((label) =>
    label.test(text),
  );
}

function trimmed(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/^[\s#*_>•"'`“”«»<([{/|,;:=–—-]+|[\s#*_"'`“”«»<>()[\]{}/|,;:=!–—-]+$/g, "");
}

function labelOf(text: string): string {
  return trimmed(text)
    .toLowerCase()
    .replace(/^\d+[.)] /, "");
}

/** A row of labels over a row of values, as a spreadsheet saves it. */
function asTable(lines: string[]): Field[][] | null {
  for (const [index, line] of lines.entries()) {
    const separator = /[\t;|,]/.exec(line)?.[0];
    if (separator === undefined || /[:@]/.test(line)) continue;
    const labels = line.split(separator).map(labelOf);
    const values = lines[index + 1]?.split(separator) ?? [];
    if (labels.filter(isLabel).length < 2) continue;
    return [labels.map((label, column) => ({ label, value: values[column] ?? "" }))];
  }
  return null;
}

/** Splits a line before each label but the first: `Name: Sample One, Email: one@example.org`. */
function fieldsOf(line: string): Field[] {
  return line
    .replaceAll("mailto:", "")
    .split(/(?:[,;|\t]| - ) *(?="?[\p{L} -]{2,20}"?:)|(?<=\S) +(?=(?:e-?mail|e-?post|mail) *:)/iu)
    .reduce<string[]>((parts, part) => {
      // "Student email:" is one label.
      const previous = parts.at(-1) ?? "";
      const continues =
        parts.length > 0 && !/[:=@]/.test(previous) && !trimmed(previous).includes(" ");
      return continues ? [...parts.slice(0, -1), `${previous} ${part}`] : [...parts, part];
    }, [])
    .map(fieldOf);
}

function fieldOf(text: string): Field {
  const marked = /^([^:=：@]{1,40})[:=：](.*)$/.exec(text);
  if (marked) return { label: labelOf(marked[1] ?? ""), value: marked[2] ?? "" };

  const words = trimmed(text).split(/[ ,;]+/);
  for (let count = Math.min(3, words.length); count > 0; count--) {
    const label = words.slice(0, count).join(" ").toLowerCase();
    const value = words.slice(count).join(" ");
    if (isLabel(label) && !/^(is|er|är) /.test(value)) return { label, value };
  }
  return { label: "", value: text };
}

/** A label alone on its line takes the next line as its value. */
function withValuesBelow(lines: Field[][]): Field[] {
  const fields: Field[] = [];
  for (const field of lines.flat()) {
    const previous = fields.at(-1);
    const waits = previous && previous.label !== "" && trimmed(previous.value) === "";
    if (waits && field.label === "" && isLabel(previous.label)) previous.value = field.value;
    else fields.push(field);
  }
  return fields;
}

/** The text before any address, number or remark in brackets. */
function nameIn(value: string): string | null {
  const parts = value
    .replace(EMAIL, "\n")
    .split(/\n|[;|\t]| [–—/-] |\((?=[^)]*(?:\d|\n))|, *(?=\S*\d)| (?=\p{L}{0,3}\d{4})/u)
    .map((part) => (/^[^(]*\w[^(]*\([^()]+\)\s*$/.test(part) ? part.trim() : trimmed(part)));
  const name = parts.find((part) => /\p{L}/u.test(part))?.replace(/(?<=\p{L}{3})\.$/u, "");
  return name !== undefined && name.length <= LONGEST_NAME ? name : null;
}

function labelledName(fields: Field[]): string | null {
  const under = (pattern: RegExp): string | null =>
    fields
      .filter(({ label }) => pattern.test(label))
      // "Name" comes before "Student", which may hold a number.
      .sort(
        (a, b) => Number(/n(ame|avn|amn)$/.test(b.label)) - Number(/n(ame|avn|amn)$/.test(a.label)),
      )
      .map(({ value }) => asWritten(value))
      .find((name) => name !== null && !/^\p{L}{0,3}\d+$/u.test(name)) ?? null;
  const first = under(FIRST_NAME_LABEL);
  const last = under(LAST_NAME_LABEL);
  const whole = under(NAME_LABEL);
  if (first && last) return `${first} ${last}`;
  if (whole && last && !whole.includes(last)) return `${whole} ${last}`;
  return whole ?? first ?? last;
}

/** A labelled name is kept as it is, whatever its characters, unless more follows it. */
function asWritten(value: string): string | null {
  const text = value.trim().replace(/ +/g, " ");
  const isOdd = /^[=+@<].*\p{L}/u.test(text) && emailIn(text) === null && !/^<[^<>]*>$/.test(text);
  return isOdd ? text.slice(0, LONGEST_NAME) : nameIn(value);
}

/** With no label: an introduction, else the line that looks like a name and is nearest the email. */
function bareName(
  fields: Field[],
  emailField: Field | undefined,
  notNames: readonly string[],
): string | null {
  const isName = (name: string | null | undefined): name is string =>
    !!name &&
    /^\p{L}[\p{L}\p{M}'’., -]*$/u.test(name) &&
    name.split(" ").length <= 6 &&
    !NOT_IN_A_NAME.test(name) &&
    !notNames.some((phrase) => squeezed(name).includes(squeezed(phrase)));

  for (const { value } of fields) {
    const name = leadingCapitals(INTRODUCTION.exec(value)?.[1] ?? "");
    if (isName(name)) return name;
  }
  const emailAt = emailField ? fields.indexOf(emailField) : -1;
  const address = squeezed(emailIn(emailField?.value ?? "")?.split("@")[0] ?? "");
  const candidates = fields.flatMap((field, index) => {
    const name = field.label === "" || field === emailField ? nameIn(field.value) : null;
    if (!isName(name)) return [];
    const distance = emailAt < 0 ? index : Math.abs(index - emailAt + 0.25);
    const words = name.split(" ");
    const inAddress = words.some((word) => word.length > 2 && address.includes(squeezed(word)));
    const capitals = words.every((word) => !/^\p{Ll}/u.test(word) || PARTICLE.test(word));
    const nextToEmail = emailAt >= 0 && distance < 2;
    const alone = fields.length <= 2 && words.length <= 4 && !/^\p{Lu}\S* \p{Ll}/u.test(name);
    const likely =
      inAddress || (capitals && (words.length > 1 || nextToEmail)) || (alone && nextToEmail);
    return likely
      ? [{ name, rank: distance - (inAddress ? 1000 : 0) - (words.length > 1 ? 2 : 0) }]
      : [];
  });
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.name ?? null;
}

/** The capitalised words that a text starts with, up to the end of a clause. */
function leadingCapitals(text: string): string {
  const words = (text.split(/[,;!(<]|(?<=\p{L}{2})\.(?: |$)/u)[0] ?? "").trim().split(" ");
  const end = words.findIndex((word) => !/^\p{Lu}/u.test(word) && !PARTICLE.test(word));
  return words.slice(0, end < 0 ? undefined : end).join(" ");
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}
