// Fields without a value, and constructors.
import { Node } from "../../../grading/structure/compiler/typescript.js";
import { nearest } from "../../../grading/structure/finding/names.js";
import { assignmentsIn } from "../../../grading/structure/rules/members.js";
import { itemTypeOf } from "../../../grading/structure/rules/type-fit.js";
import { ownerOf } from "../find/classes.js";
import {
  changing,
  edit,
  type Find,
  fill,
  inLine,
  type Match,
  type Row,
  row,
  type Site,
} from "../row.js";

export const FIELDS: Row[] = [
  row("constructor-misnamed", [2564, 2540, 2369], {
    find: misnamedConstructor,
    say: "`$1` is an ordinary method. In TypeScript a constructor is always called `constructor`.",
    sample: "class A { n: number; A() { this.n = 1; } }",
  }),
  row("assigns-backwards", [2564, 2565], {
    find: attempt((field) => new RegExp(`^(\\w+) ?= ?this\\.${field}$`), "this.$name = $1"),
    say: "`=` copies from right to left, so this leaves the field without a value. Write `this.$name = …` to set the field.",
    sample: "class A { n: number; constructor(n: number) { n = this.n; } }",
  }),
  row("assigns-without-this", [2564], {
    find: attempt(
      (field) => new RegExp(`^${field.replace(/^[#_]/, "")} ?= ?(.+)`, "s"),
      "this.$name = $1",
    ),
    say: "A name without `this.` is never the field. Write `this.$name = …` to set the field.",
    sample: "class A { n: number; constructor(n: number) { n = n; } }",
  }),
  row("field-misspelt", [2564], {
    find: misspeltField,
    tried: true,
    say: "This sets `$1`, and the field is called `$name`.",
    sample: "class A { rounds: number; constructor() { this.round = 1; } }",
  }),
  row("variable-for-field", [2564], {
    find: attempt(
      (field) => new RegExp(`^(?:let|const|var) ${field}\\b[^=]*= ?(.+)`, "s"),
      "this.$name = $1",
    ),
    say: "This makes a new variable, which ends with the constructor. Write `this.$name = …` to set the field.",
    sample: "class A { n: number; constructor() { const n = 1; } }",
  }),
  row("compares-for-assigns", [2564, 2565], {
    find: attempt((field) => new RegExp(`^this\\.${field} ?===? ?(.+)`, "s"), "this.$name = $1"),
    say: "`==` compares, and changes nothing. One `=` gives the field its value.",
    sample: "class A { n: number; constructor() { this.n == 1; } }",
  }),
  row("parameter-not-kept", [2564], {
    find: unusedParameter,
    tried: true,
    say: "The constructor is given `$1`, and ends here without putting it in the field `$name`. A parameter lasts only as long as the call.",
    sample: "class A { n: number; constructor(n: number) {} }",
  }),
  row("field-not-initialised", [2564], {
    find: ({ node }) => {
      const field = node.getParentOrThrow();
      const isList = !!itemTypeOf(field.getType());
      const end = field.getEnd() - (field.getText().endsWith(";") ? 1 : 0);
      return isList && { edits: [edit(end, end, " = []")] };
    },
    say: "`$name` has a type, but no array yet. Start it as an empty one: `= []`.",
    sample: "class A { all: number[]; }",
  }),
  row("field-not-initialised", [2564, 2565], {
    say: "`$name` may have no value when the object is made. Give it one where it is declared, or assign it on every way through the constructor itself: a method that the constructor calls does not count.",
    sample: "class A { n: number; }",
  }),
  row("field-without-type", [7008], {
    say: "A field needs a type or a first value, such as `$name: number`.",
    sample: "class A { n; }",
  }),
  row("constructor-return-type", [1093], {
    find: inLine(/(?<=\)) ?: ?\w+/, ""),
    say: "A constructor has no result type. Delete the colon and the type after its parentheses.",
    sample: "class A { constructor(): void {} }",
  }),
  row("super-called", [2337], {
    say: "`super(…)` belongs in the constructor. A method of the base class is called as `super.method()`.",
    sample: "class B {} class A extends B { m() { super(); } }",
  }),
  row("missing-super", [2377], {
    find: inLine(/(?<=constructor.*\) ?)\{/, "{ super();"),
    say: "The constructor of a subclass must call `super()` first, so that the base class can set up its part.",
    sample: "class B {} class A extends B { constructor() {} }",
  }),
  row("this-before-super", [17009, 2376, 2401], {
    say: "`super()` comes first in the constructor. There is no `this` before it.",
    sample: "class B { f = 1; } class A extends B { constructor() { this.f = 1; super(); } }",
  }),
  row("super-without-base", [2335], {
    say: "`super` means the base class, and this class has none.",
    sample: "class A { constructor() { super(); } }",
  }),
  row("two-constructors", [2392], {
    say: "A class has only one constructor. Give a parameter a default value to make it optional.",
    sample: "class A { constructor() {} constructor(n: number) {} }",
  }),
];

function misnamedConstructor(site: Site): Match | undefined {
  const owner = ownerOf(site);
  if (!owner || owner.getConstructors().length > 0) return undefined;
  const isMeant = (name: string): boolean =>
    [owner.getName(), "__init__"].includes(name) || !!nearest("constructor", [name], String);
  const method = owner.getMethods().find((each) => isMeant(each.getName()));
  return method && changing(method.getNameNode(), "constructor", method.getName());
}

/** A statement of the constructor that was meant to give the field its value, and is the only such. */
function attempt(pattern: (field: string) => RegExp, put: string): Find {
  return (site) => {
    const body = ownerOf(site)?.getConstructors()[0];
    if (
      !body ||
      assignmentsIn(body).some((each) => each.getLeft().getText() === `this.${site.name}`)
    )
      return undefined;
    const meant = pattern(site.name.replace(/[^\w#]/g, "."));
    return body
      .forEachDescendantAsArray()
      .filter(Node.isStatement)
      .flatMap((statement) => {
        const match = meant.exec(statement.getText().replace(/;$/, ""));
        if (!match) return [];
        const text = `${fill(put, match.slice(1), site.name)};`;
        return {
          at: statement.getStart(),
          edits: [edit(statement.getStart(), statement.getEnd(), text)],
        };
      });
  };
}

function misspeltField(site: Site): Match[] {
  const body = ownerOf(site)?.getConstructors()[0];
  return (body ? assignmentsIn(body) : []).flatMap((each) => {
    const left = each.getLeft();
    if (!Node.isPropertyAccessExpression(left) || left.getSymbol()?.getValueDeclaration())
      return [];
    // Under quite another name, it may as well be a second field that has not been declared.
    if (nearest(left.getName(), [site.name], String) === undefined) return [];
    return changing(left.getNameNode(), site.name, left.getName());
  });
}

/** A parameter of the field's name, in a constructor that never mentions the field. */
function unusedParameter(site: Site): Match | undefined {
  const body = ownerOf(site)?.getConstructors()[0];
  const parameter = body?.getParameter(site.name.replace(/^[#_]/, ""))?.getName();
  if (!body || !parameter || body.getText().includes(`this.${site.name}`)) return undefined;
  // One that goes into another field may be meant for that.
  if (assignmentsIn(body).some((each) => each.getRight().getText() === parameter)) return undefined;
  const at = body.getEnd() - 1;
  return {
    at,
    words: [parameter],
    edits: [edit(at, at, `  this.${site.name} = ${parameter};\n  `)],
  };
}
