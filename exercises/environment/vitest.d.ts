// biome-ignore-all lint/suspicious/noExplicitAny: what vitest accepts must compile here too.

/** The part of vitest that the grader runs. Your editor and the grader both read this. */
declare module "vitest" {
  type Procedure = (...args: any[]) => any;
  /** A text, or a function or class, which gives its name. */
  type Title = string | { readonly name: string };
  type Hook<Args extends unknown[]> = (hook: (...args: Args) => unknown, timeout?: number) => void;
  /** chai's chains, such as `expect(x).to.be.above(3)`. */
  interface Chain {
    (...args: any[] | Anything[]): Chain;
    [word: string]: Chain;
  }

  export interface TestOptions {
    timeout?: number;
    retry?: number | { count?: number; delay?: number; condition?: RegExp | Procedure };
    repeats?: number;
    concurrent?: boolean;
    sequential?: boolean;
    shuffle?: boolean;
    skip?: boolean;
    only?: boolean;
    todo?: boolean;
    fails?: boolean;
    tags?: string | string[];
    meta?: object;
  }

  export interface TestContext {
    task: { readonly name: string; readonly [member: string]: any };
    expect: ExpectStatic;
    signal: { readonly aborted: boolean; readonly [member: string]: any };
    annotate(message: string, ...more: unknown[]): Promise<TestAnnotation>;
    skip(note?: string): never;
    skip(condition: boolean, note?: string): void;
    onTestFailed: Hook<[TestContext]>;
    onTestFinished: Hook<[TestContext]>;
  }

  interface Declare<Args extends unknown[]> {
    (name: Title, body?: (...args: Args) => unknown, timeout?: number): void;
    (name: Title, options: TestOptions, body?: (...args: Args) => unknown): void;
  }

  interface Modifiers<Context extends unknown[]> {
    /** One for each row. A row that is an array is spread over the parameters. */
    each: {
      <Row extends any[] | [any]>(rows: readonly Row[]): Declare<Row>;
      <Row extends readonly any[]>(rows: readonly Row[]): Declare<[...Row]>;
      <Row>(rows: readonly Row[]): Declare<Row[]>;
      (table: TemplateStringsArray, ...cells: any[]): Declare<any[]>;
    };
    /** One for each row. The row is the first parameter, whole. */
    for: {
      <Row>(rows: readonly Row[]): Declare<[Row, ...Context]>;
      (table: TemplateStringsArray, ...cells: any[]): Declare<[any, ...Context]>;
    };
    skip: this;
    only: this;
    todo: this;
    concurrent: this;
    sequential: this;
    skipIf(condition: unknown): this;
    runIf(condition: unknown): this;
  }

  export interface TestAPI<Extra = object> extends Modifiers<[TestContext & Extra]> {
    <More = object>(
      name: Title,
      body?: (context: TestContext & Extra & More) => unknown,
      timeout?: number,
    ): void;
    (name: string, options: TestOptions, body?: (context: TestContext & Extra) => unknown): void;
    /** Passes if its body fails. */
    fails: this;
    extend<Fixtures = Record<string, any>>(
      fixtures: FixturesOf<NoInfer<Extra & Unscoped<Fixtures>>>,
    ): TestAPI<Extra & Unscoped<Fixtures>>;
    extend<Name extends string, Value>(
      name: Name,
      ...rest: [Builder<Extra, Value>] | [options: object, Builder<Extra, Value>]
    ): TestAPI<Extra & Record<Name, Awaited<Value>>>;
    extend<Name extends string, Value>(
      name: Name,
      ...rest: [Value] | [options: object, Value]
    ): TestAPI<Extra & Record<Name, Value>>;
    override(fixtures: FixturesOf<Extra>): this;
    override(name: string, ...rest: (Builder<Extra, unknown> | Anything<never>)[]): this;
    scoped(fixtures: FixturesOf<Extra>): void;
    describe: SuiteAPI;
    suite: SuiteAPI;
    beforeEach: Hook<[TestContext & Extra, any]>;
    afterEach: Hook<[TestContext & Extra, any]>;
    beforeAll: Hook<[Extra, any]>;
    afterAll: Hook<[Extra, any]>;
    aroundEach: Hook<[run: () => Promise<void>, context: TestContext & Extra, any]>;
    aroundAll: Hook<[run: () => Promise<void>, context: Extra, any]>;
  }

  /** Any value. A function among them needs no types on its parameters. */
  type Anything<F = Procedure> = F | NonNullable<unknown> | null | undefined;
  type SetUp<Extra, Value> = (
    context: TestContext & Extra,
    use: (value?: unknown extends Value ? Anything : Value) => Promise<void>,
  ) => unknown;
  type Fixture<Extra, Value> = Anything<SetUp<Extra, Value> | [SetUp<Extra, Value>, object]>;
  type FixturesOf<All> = { [Name in keyof All]?: Fixture<All, All[Name]> } & Record<
    string,
    unknown
  >;
  type Builder<Extra, Value> = (
    context: TestContext & Extra,
    tools: { onCleanup: Hook<[]> },
  ) => Value;
  type InScope<Fixtures, Scope extends string> =
    Fixtures extends Record<Scope, infer Inner> ? Inner : unknown;
  type Unscoped<F> = F & InScope<F, "$test"> & InScope<F, "$file"> & InScope<F, "$worker">;

  export interface SuiteAPI extends Declare<[test: TestAPI]>, Modifiers<[]> {
    shuffle: this;
  }

  /** `Done` is what a matcher returns: nothing, or a promise after `resolves` and `rejects`. */
  interface Checks<Done> {
    /** The same number, text or boolean, or the very same object. */
    toBe<E>(expected: E): Done;
    /** The same contents: for arrays and objects. */
    toEqual<E>(expected: E): Done;
    toStrictEqual<E>(expected: E): Done;
    toBeCloseTo(expected: number, digits?: number): Done;
    toBeGreaterThan(bound: number | bigint): Done;
    toBeGreaterThanOrEqual(bound: number | bigint): Done;
    toBeLessThan(bound: number | bigint): Done;
    toBeLessThanOrEqual(bound: number | bigint): Done;
    toBeTruthy(): Done;
    toBeFalsy(): Done;
    toBeNull(): Done;
    toBeNullable(): Done;
    toBeUndefined(): Done;
    toBeDefined(): Done;
    toBeNaN(): Done;
    toBeTypeOf(type: string): Done;
    toBeInstanceOf<E>(type: E): Done;
    toBeOneOf<E>(choices: readonly E[] | Set<E>): Done;
    toContain<E>(item: E): Done;
    toContainEqual<E>(item: E): Done;
    toHaveLength(length: number): Done;
    toHaveProperty<E>(path: string | (string | number)[], value?: E): Done;
    toMatch(pattern: string | RegExp): Done;
    toMatchObject<E extends object>(part: E): Done;
    toSatisfy(condition: (value: any) => boolean, message?: string): Done;
    /** Give `expect` a function to call: `expect(() => risky()).toThrow(RangeError)`. */
    toThrow(expected?: unknown): Done;
    toThrowError(expected?: unknown): Done;
  }

  type CallCheck =
    | `toHaveBeenCalled${"" | "Times" | "Once" | "With" | "ExactlyOnceWith" | "Before" | "After"}`
    | `toHaveBeen${"Last" | "Nth"}CalledWith`
    | `toBeCalled${"" | "Times" | "With"}`
    | `${"toHaveReturned" | "toHaveResolved" | "toReturn"}${"" | "Times" | "With"}`
    | `toHave${"Last" | "Nth"}${"Returned" | "Resolved"}With`;
  // biome-ignore format: a word to a line would fill pages.
  type ChaiWord =
    | "to" | "be" | "is" | "have" | "has" | "deep" | "a" | "an" | "include" | "eq" | "equal"
    | "equals" | "eql" | "throw" | "throws" | "contain" | "contains" | "ordered" | "nested" | "own"
    | "any" | "all" | "includes" | "ok" | "true" | "false" | "null" | "undefined" | "NaN" | "exist"
    | "empty" | "arguments" | "Arguments" | "finite" | "eqls" | "containSubset" | "property"
    | "ownProperty" | "haveOwnProperty" | "ownPropertyDescriptor" | "haveOwnPropertyDescriptor"
    | "length" | "lengthOf" | "match" | "matches" | "string" | "keys" | "key" | "Throw"
    | "respondTo" | "respondsTo" | "itself" | "satisfy" | "satisfies" | "closeTo" | "approximately"
    | "members" | "increase" | "increases" | "decrease" | "decreases" | "change" | "changes"
    | "extensible" | "sealed" | "frozen" | "oneOf" | "been" | "that" | "which" | "and" | "with"
    | "at" | "of" | "same" | "but" | "does" | "above" | "gt" | "greaterThan" | "least" | "gte"
    | "greaterThanOrEqual" | "below" | "lt" | "lessThan" | "most" | "lte" | "lessThanOrEqual"
    | "within" | "instanceof" | "instanceOf" | "called" | "callCount" | "calledWith" | "calledOnce"
    | "calledOnceWith" | "lastCalledWith" | "nthCalledWith" | "returned" | "returnedWith"
    | "returnedTimes" | "lastReturnedWith" | "nthReturnedWith" | "calledBefore" | "calledAfter"
    | "calledTwice" | "calledThrice";

  /** What `expect.extend` adds is declared in this. */
  export interface Matchers<T = any> {}

  interface Snapshots {
    /** @deprecated The grader has no snapshots. Use `toEqual`. */
    matchSnapshot: Procedure;
    /** @deprecated The grader has no snapshots. Use `toEqual`. */
    toMatchSnapshot: Procedure;
    /** @deprecated The grader has no snapshots. Use `toEqual`. */
    toMatchInlineSnapshot: Procedure;
    /** @deprecated The grader has no snapshots. Use `toEqual`. */
    toMatchFileSnapshot: Procedure;
    /** @deprecated The grader has no snapshots. Use `toThrow`. */
    toThrowErrorMatchingSnapshot: Procedure;
    /** @deprecated The grader has no snapshots. Use `toThrow`. */
    toThrowErrorMatchingInlineSnapshot: Procedure;
  }

  export interface Assertion<T = any, Done = void>
    extends Checks<Done>,
      Matchers<T>,
      Snapshots,
      Record<CallCheck, (...args: any[]) => Done>,
      Record<ChaiWord, Chain> {
    not: this;
    resolves: Assertion<Awaited<T>, Promise<void>>;
    rejects: Assertion<unknown, Promise<void>>;
  }

  export interface AsymmetricMatchersContaining {
    arrayContaining(items: readonly unknown[]): any;
    objectContaining(part: unknown): any;
    stringContaining(part: string): any;
    stringMatching(pattern: string | RegExp): any;
    closeTo(expected: number, digits?: number): any;
    toBeOneOf(choices: readonly unknown[] | Set<unknown>): any;
    toSatisfy(condition: (value: any) => boolean, message?: string): any;
    schemaMatching(schema: unknown): any;
  }

  export interface ExpectStatic extends AsymmetricMatchersContaining, Matchers {
    <T>(actual: T, message?: string): Assertion<T>;
    /** Lets the test go on after a failure. */
    soft<T>(actual: T, message?: string): Assertion<T>;
    not: AsymmetricMatchersContaining & Matchers;
    any(type: unknown): any;
    anything(): any;
    assertions(count: number): void;
    hasAssertions(): void;
    fail(message?: string): never;
    unreachable(message?: string): never;
    assert: Assert;
    extend(matchers: Record<string, (this: any, received: any, ...args: any[]) => unknown>): void;
    addEqualityTesters(testers: Method[]): void;
    getState(): MatcherState;
    setState(state: MatcherState): void;
    /** @deprecated The grader has no snapshots. */
    addSnapshotSerializer: Procedure;
    /** @deprecated The grader has no polling. */
    poll: Procedure;
  }

  interface Assert {
    (condition: unknown, message?: string): asserts condition;
    ok(condition: unknown, message?: string): asserts condition;
    fail(...args: any[]): never;
    exists<T>(value: T, message?: string): asserts value is NonNullable<T>;
    isDefined<T>(value: T, message?: string): asserts value is Exclude<T, undefined>;
    [check: string]: Procedure;
  }

  export interface MockContext<F extends Procedure = Procedure> {
    calls: Parameters<F>[];
    lastCall: Parameters<F> | undefined;
    results: MockResult<ReturnType<F>>[];
    settledResults: MockResult<Awaited<ReturnType<F>>>[];
    instances: any[];
    contexts: any[];
    invocationCallOrder: number[];
    [more: string]: any;
  }

  export interface MockInstance<F extends Procedure = Procedure> {
    mock: MockContext<F>;
    getMockImplementation(): F | undefined;
    withImplementation(body: F, during: () => unknown): any;
    mockThrow(error: unknown): this;
    mockThrowOnce(error: unknown): this;
    mockImplementation(body: F): this;
    mockImplementationOnce(body: F): this;
    mockReturnValue(value: ReturnType<F>): this;
    mockReturnValueOnce(value: ReturnType<F>): this;
    mockResolvedValue(value: Awaited<ReturnType<F>>): this;
    mockResolvedValueOnce(value: Awaited<ReturnType<F>>): this;
    mockRejectedValue(error: unknown): this;
    mockRejectedValueOnce(error: unknown): this;
    mockReturnThis(): this;
    mockName(name: string): this;
    getMockName(): string;
    mockClear(): this;
    mockReset(): this;
    mockRestore(): void;
  }
  export type Mock<F extends Procedure = Procedure> = F & MockInstance<F>;
  export type MockedFunction<F extends Procedure> = Mock<F>;
  export type Mocked<T> = T & {
    [Key in keyof T]: T[Key] extends Procedure ? Mock<T[Key]> : T[Key];
  };
  export type MockedObject<T> = Mocked<T>;
  export type MockedClass<T> = T & MockInstance;
  export type MockResult<_T = any> = { type: any; value: any };
  export type MockResultReturn<T> = MockResult<T>;
  export type MockSettledResult<T> = MockResult<T>;
  export type MockSettledResultFulfilled<T> = MockResult<T>;
  export type MockResultThrow = MockResult;
  export type MockResultIncomplete = MockResult;
  export type MockSettledResultRejected = MockResult;
  export type MockSettledResultIncomplete = MockResult;

  export type TestFunction<Extra = object> = (context: TestContext & Extra) => any;
  export type SuiteFactory<Extra = object> = (test: TestAPI<Extra>) => any;
  export type OnTestFailedHandler = TestFunction;
  export type OnTestFinishedHandler = TestFunction;
  export type SuiteOptions = TestOptions;
  export type TestAnnotation = Record<string, any>;
  export type RunnerTestCase = TestContext["task"];
  export type RunnerTask = RunnerTestCase;
  export type RunnerTestSuite = RunnerTestCase;
  export type RunnerTestFile = RunnerTestCase;
  export interface TaskMeta {}
  export interface TestTags {}
  export type MatcherState = Record<string, any>;
  export type MatcherResult = any;
  export type Matcher<_State = any, Args extends any[] = any[]> = (
    this: MatcherState,
    received: any,
    ...args: Args
  ) => any;
  export type DeeplyAllowMatchers<_T> = any;
  export interface JestAssertion<_T = any> extends Checks<void> {}

  interface Vi {
    fn<F extends Procedure = Procedure>(body?: F): Mock<F>;
    spyOn<T extends object>(object: T, member: keyof T, access?: "get" | "set"): Mock;
    mocked<F extends Procedure>(mock: F, options?: unknown): Mock<F>;
    mocked<T>(object: T, options?: unknown): Mocked<T>;
    defineHelper<F extends Procedure>(helper: F): F;
    isMockFunction(value: unknown): value is Mock;
    clearAllMocks(): void;
    resetAllMocks(): void;
    restoreAllMocks(): void;
    /** The grader has none of the rest, such as `vi.mock` and fake timers. */
    [lacking: string]: Procedure;
  }

  export const test: TestAPI;
  export const it: TestAPI;
  export const describe: SuiteAPI;
  export const suite: SuiteAPI;
  export const expect: ExpectStatic;
  export function createExpect(test?: unknown): ExpectStatic;
  export const assert: Assert;
  export const vi: Vi;
  export const vitest: Vi;
  type Method = (this: any, ...args: any[]) => unknown;
  /** Its members take functions that need no types on their parameters. */
  type Toolbox = Record<string, (...args: Anything<Method>[]) => any>;
  export const chai: {
    use(plugin: (inner: typeof chai, utils: Toolbox) => unknown): typeof chai;
    Assertion: Toolbox & (new (...args: any[]) => any) & { prototype: any };
    util: Toolbox;
    [member: string]: any;
  };
  export function should(): Chain;
  export function beforeEach<More = object>(
    hook: (context: TestContext & More) => unknown,
    timeout?: number,
  ): void;
  export const afterEach: typeof beforeEach;
  export const beforeAll: Hook<any[]>;
  export const afterAll: Hook<any[]>;
  export const aroundEach: Hook<[run: () => Promise<void>, context: TestContext]>;
  export const aroundAll: Hook<[run: () => Promise<void>]>;
  export const onTestFailed: Hook<[TestContext]>;
  export const onTestFinished: Hook<[TestContext]>;
  /** @deprecated The grader has no tests of types. */
  export const expectTypeOf: <T>(value?: T) => any;
  /** @deprecated The grader has no tests of types. */
  export const assertType: <T>(value: T) => void;
}
