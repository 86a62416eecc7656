import type { ts } from "ts-morph";

/**
 * Each turn of a `for (let …; …; …)` has variables of its own, which a function made in it keeps.
 * QuickJS forgets that after a `continue`, so there it becomes a `break` out of the loop's body.
 */
export function keepLoopBindings(typescript: typeof ts): ts.TransformerFactory<ts.SourceFile> {
  const { factory } = typescript;
  return (context) => (file) => {
    /** The loops around the node at hand, outermost first. */
    const loops: { node: ts.Node; labels: string[]; isContinued: boolean }[] = [];
    const exitOf = (depth: number): string => `__turn${depth}`;

    const visit = (node: ts.Node, labels: string[] = []): ts.Node => {
      const children = (own: string[] = []): ts.Node =>
        typescript.visitEachChild(node, (child) => visit(child, own), context);
      if (typescript.isLabeledStatement(node)) return children([...labels, node.label.text]);
      if (typescript.isContinueStatement(node)) {
        const { label } = node;
        const depth = loops.findLastIndex((each) => !label || each.labels.includes(label.text));
        const loop = loops[depth];
        if (!loop || !typescript.isForStatement(loop.node)) return node;
        loop.isContinued = true;
        return typescript.setTextRange(factory.createBreakStatement(exitOf(depth)), node);
      }
      if (!typescript.isIterationStatement(node, false)) return children();

      const loop = { node, labels, isContinued: false };
      loops.push(loop);
      const visited = children();
      loops.pop();
      if (!loop.isContinued || !typescript.isForStatement(visited)) return visited;
      const { initializer, condition, incrementor, statement } = visited;
      const body = factory.createLabeledStatement(exitOf(loops.length), statement);
      return factory.updateForStatement(visited, initializer, condition, incrementor, body);
    };
    return visit(file) as ts.SourceFile;
  };
}
