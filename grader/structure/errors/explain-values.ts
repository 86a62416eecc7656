import type { Diagnosis } from "../../result/types.js";
import { type TS, ts } from "../compiler/typescript.js";
import { showParameters } from "../rules/signatures.js";
import { FOR_IN_LOOP, isForInVariable } from "./explain-classes.js";
import { type ErrorSite, quote, say } from "./site.js";

/** Errors about values that do not fit their types, and about calls. */
export function explainValueError(site: ErrorSite): Diagnosis | undefined {
  const name = quote(site.node);
  switch (site.diagnostic.code) {
    case 2554:
    case 2555:
      return argumentCount(site);
    case 2355:
      return say(
        "missing-return",
        "It says that it returns a value, but has no `return`. Printing a value does not return it.",
      );
    case 2366:
      return say(
        "missing-return-path",
        "There is a way through it that meets no `return`. Add one after the last `if` or loop.",
      );
    case 2378:
      return say("missing-return", "A getter must `return` its value.");
    case 2531:
    case 2533:
    case 18047:
    case 18049:
      return say(
        "possibly-null",
        "This can be `null`, and `null` has no members. Keep it in a variable, and check that with `!== null` before you use it.",
      );
    case 2532:
    case 18048:
      return say(
        "possibly-undefined",
        "This can be `undefined`. Check for that first, or give it a fallback with `??`.",
      );
    case 7006:
    case 7019:
      return say(
        "parameter-without-type",
        "Every parameter needs a type after its name, such as `count: number`.",
      );
    case 7008:
      return say(
        "field-without-type",
        `A field needs a type or a first value, such as \`${name}: number\`.`,
      );
    case 7010:
      return say("missing-body", `\`${name}\` has no body. Add \`{ … }\` after its parentheses.`);
    case 2454:
      return say(
        "variable-not-initialised",
        `\`${name}\` is used before it has a value. Give it one where it is declared.`,
      );
    case 2588:
      return say("assigns-const", `A \`const\` never changes. Declare \`${name}\` with \`let\`.`);
    case 2488:
      return say(
        "not-iterable",
        "`for … of` and `...` need something that can be gone through: an array, or an object with a `[Symbol.iterator]()` method.",
      );
    case 2349:
      return say("not-a-function", "This is a value, not a method. Read it without parentheses.");
    case 2353:
    case 2561:
      return say(
        "unknown-property",
        `The type of this object has no \`${name}\`. Use the very names that the type has.`,
      );
    case 2774:
      return notCalled();
    case 2314:
    case 2707:
      return say(
        "missing-type-argument",
        `Say what it holds, between angle brackets: \`${name}<number>\`, for example.`,
      );
    case 1308:
      return say(
        "await-without-async",
        "`await` needs `async` before the name of the method that it is in.",
      );
    case 1313:
      return say(
        "semicolon-after-if",
        "The `;` ends the `if`, so what follows it always runs. Delete the `;`.",
      );
    case 2322:
    case 2345:
    case 2362:
    case 2363:
    case 2365:
    case 2367:
    case 2739:
    case 2740:
    case 2741:
    case 2769:
    case 4104:
      return causeOfMismatch(site) ?? mismatch(site.diagnostic.code);
    default:
      return undefined;
  }
}

function argumentCount({ node, checker }: ErrorSite): Diagnosis {
  const call = ts.findAncestor(node, (each): each is TS.CallExpression | TS.NewExpression => {
    if (!ts.isCallExpression(each) && !ts.isNewExpression(each)) return false;
    const parameters = checker.getResolvedSignature(each)?.parameters;
    return parameters?.length !== (each.arguments?.length ?? 0);
  });
  const signature = call && checker.getResolvedSignature(call);
  const takes = signature
    ? ` \`${quote(call.expression)}\` takes \`${showParameters(checker, signature)}\`.`
    : "";
  return say("argument-count", `A call needs one argument for each parameter.${takes}`);
}

function notCalled(): Diagnosis {
  return say(
    "method-not-called",
    "Without parentheses this is the method itself, not its result. Add `()` to call it.",
  );
}

/** Looks at the values that take part, for a slip that beginners often make. */
function causeOfMismatch({ node, checker, diagnostic }: ErrorSite): Diagnosis | undefined {
  const values = valuesAt(node, diagnostic.code);
  for (const value of values) {
    const type = checker.getTypeAtLocation(value);
    const wanted = checker.getContextualType(value);
    const isMethod = (checker.getSymbolAtLocation(value)?.flags ?? 0) & ts.SymbolFlags.Method;
    if (isMethod && !wanted?.getNonNullableType().getCallSignatures().length) return notCalled();
    if (isForInVariable(checker, value)) return FOR_IN_LOOP;
    if (!wanted || checker.isTypeAssignableTo(type, wanted)) continue;
    if (wanted.flags & ts.TypeFlags.Never) {
      return say(
        "array-without-type",
        "An array field that starts as `[]` needs a type, or nothing can be put in it. Write it as `items: Item[] = []`.",
      );
    }
    if (wanted.flags & ts.TypeFlags.Void) {
      return say(
        "returns-from-void",
        "`: void` says that it returns nothing. Change that type, or do not return a value.",
      );
    }
    if (checker.isTypeAssignableTo(type.getNonNullableType(), wanted)) {
      return say(
        "may-be-empty",
        "This can be `null` or `undefined`, and the type here does not allow that. Check for it first, or allow it in the type, as in `Item | null`.",
      );
    }
    if (type.getConstructSignatures().length > 0) {
      return say(
        "missing-new",
        `This is the class itself. An object is made with \`new ${quote(value)}(…)\`.`,
      );
    }
    if (checker.isArrayLikeType(type) && wanted.isClass()) {
      return say(
        "array-for-object",
        `This is a plain array, and a ${wanted.symbol.name} is needed. Make one with \`new ${wanted.symbol.name}(…)\`.`,
      );
    }
  }
  return undefined;
}

/** The operands, the argument, or the value that is assigned or returned, where an error starts. */
function valuesAt(node: TS.Node, code: number): TS.Expression[] {
  for (let each = node; each.parent; each = each.parent) {
    if (ts.isReturnStatement(each)) return each.expression ? [each.expression] : [];
    if (ts.isVariableDeclaration(each) || ts.isPropertyDeclaration(each)) {
      return each.initializer ? [each.initializer] : [];
    }
    if (ts.isStatement(each)) break;
    const { parent } = each;
    const isArgument =
      (ts.isCallExpression(parent) || ts.isNewExpression(parent)) && parent.expression !== each;
    if (isArgument && ts.isExpression(each)) return [each];
    if (ts.isBinaryExpression(parent) && code !== 2345) return [parent.left, parent.right];
  }
  return [];
}

function mismatch(code: number): Diagnosis {
  if (code === 2345 || code === 2769) {
    return say(
      "argument-type",
      "This argument is not of the type that the parameter asks for. Check the arguments' order too.",
    );
  }
  if (code === 2367) {
    return say(
      "compares-different-types",
      "The two sides can never be equal, so this test always gives the same answer.",
    );
  }
  if (code === 2362 || code === 2363 || code === 2365) {
    return say(
      "not-a-number",
      "This operator needs a number on each side. If one is an object, use the property or method that gives its number.",
    );
  }
  return say(
    "type-mismatch",
    "The value is not of the type that was declared for it. Change the value, or the declared type.",
  );
}
