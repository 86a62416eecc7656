// An experiment runs a student's class, to see whether what it must keep private is so. Other code
// is taken to do all that the declared types allow, and nothing that they forbid.

/** The name by which the classes of a hand-in reach the observer. */
export const OBSERVER = "diceWarObserver";
/** What a giver's method returns. A prime, so that no other number is a multiple of it by chance. */
export const MARK = 1_000_003;

/** A place in `Experiment.types`. Types refer to one another, and must cross as JSON. */
export type TypeId = number;
/** A class, by its file and its name. */
export type ClassId = string;

export type TypeInfo =
  | { kind: "any" | "number" | "string" }
  | { kind: "constant"; value?: unknown }
  | { kind: "union"; of: TypeId[] }
  | { kind: "promise"; of: TypeId }
  | { kind: "function"; parameters: TypeId[]; result: TypeId }
  | CollectionInfo
  | ObjectInfo;

export interface CollectionInfo {
  kind: "collection";
  form: "array" | "tuple" | "set" | "map" | "record";
  key: TypeId;
  /** Several only in a tuple. */
  items: TypeId[];
  /** An `Iterable` is only read, but makes no promise about its items, as a view does. */
  access: "write" | "read" | "view";
}

export interface ObjectInfo {
  kind: "object";
  /** The class to make one of, and what its constructor takes. */
  made?: { by: ClassId; parameters: TypeId[] } | undefined;
  /** The public ones. */
  members: MemberInfo[];
  isView: boolean;
}

export interface MemberInfo {
  name: string;
  type: TypeId;
  /** What can be assigned to it, if anything. */
  takes?: TypeId | undefined;
}

/** What must stay private. */
export type Secret =
  | { kind: "array" | "object"; of: ClassId[] }
  | { kind: "results"; giver: ClassId; method: string }
  | { kind: "collection" }
  | { kind: "none" };

export interface Experiment {
  subject: { file: string; as: string };
  types: TypeInfo[];
  /** The subject's type, with only the parameters that its constructor is required to take. */
  type: TypeId;
  /** Whether its constructor takes more than those. What it then keeps is the student's design. */
  takesMore: boolean;
  secret: Secret;
  /** The fields in which secrets lie. */
  fields: string[];
  /** The required methods. To call them is to use the object. */
  required: MemberInfo[];
  /** The members whose answers must never change. */
  fixed: MemberInfo[];
  /** The required methods that take a text. */
  textTakers: MemberInfo[];
  /** What they may accept: the texts in the class's file and in those that it imports. */
  texts: string[];
  /** The members to try, each with the texts in its code, which may be arguments that it knows. */
  tried: (MemberInfo & { isStatic: boolean; texts: string[] })[];
}

/** A way in which a public member fails to keep a secret. */
export interface Opening {
  how: "hands out" | "replaces" | "keeps" | "shares" | "changes";
  /** Its place in `tried`. */
  member: number;
  /** The keys that lead from the object to what lies open. */
  path: string[];
}

export interface Observed {
  openings: Opening[];
  /** Where the object keeps a giver's results. */
  stores: { path: string[]; isSum: boolean }[];
}

/** A method's signatures. Overloads are a union. */
export function signaturesOf(id: TypeId, types: TypeInfo[]): (TypeInfo & { kind: "function" })[] {
  const type = types[id];
  if (type?.kind === "union") return type.of.flatMap((each) => signaturesOf(each, types));
  return type?.kind === "function" ? [type] : [];
}

export function classId(file: string, name: string | undefined): ClassId {
  return `${file}#${name ?? ""}`;
}

export function fileOf(id: ClassId): string {
  return id.slice(0, id.lastIndexOf("#"));
}
