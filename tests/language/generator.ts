// Makes a random valid shader from a seed, as a language case. Every node is generated both as
// HLSL and as an equivalent closure, so the case carries independently computed results.
// What has no simple model (sin, textures, derivatives) only feeds the image's hash.
import { createSeededRandom } from '../support/numbers.ts';

type Kind = 'float' | 'int' | 'uint';
/** Variables by name; a scalar is a list of one. */
type Memory = Record<string, number[]>;
type Exit = 'break' | 'continue' | 'return' | undefined;

interface Node<Result> {
  text: string;
  run: (memory: Memory) => Result;
}
type Value = Node<number>;
type Statement = Node<Exit>;

interface Variable {
  name: string;
  kind: Kind;
  length: number;
  isFixed?: boolean;
}

interface Scope {
  variables: Variable[];
  exits: Exclude<Exit, undefined>[];
  depth: number;
  /** Control flow is uniform here, so HLSL defines derivatives. */
  isUniform: boolean;
}

interface Callee {
  name: string;
  parameters: Variable[]; // the first is inout
  body: Statement;
}

const KINDS: Kind[] = ['float', 'int', 'uint'];
const LANES = 64;
const FUNCTIONS = 3;
const ITERATION_COUNT = 2; // the uniform _IterationCount
const FLOATS = [0, 1, -1, 0.5, 2, 3.25, -7.75, 0.1, 100.3, 1e10];
const INTEGERS = [0, 1, 2, 3, 5, 7, 31, 33, 255, 65537, 2147483647];

const wrap = { float: Math.fround, int: (x: number) => x | 0, uint: (x: number) => x >>> 0 };

function convert(x: number, from: Kind, to: Kind): number {
  if (from !== 'float' || to === 'float') return wrap[to](x);
  const [low, high] = to === 'int' ? [-(2 ** 31), 2 ** 31 - 1] : [0, 2 ** 32 - 1];
  return wrap[to](Math.min(Math.max(Math.trunc(x), low), high));
}

function getBits(x: number, kind: Kind): number {
  if (kind !== 'float') return x >>> 0;
  return Number.isNaN(x) ? 0x7fc00000 : (new Uint32Array(Float32Array.of(x).buffer)[0] as number);
}

/** Text with A and B for the operands, and the result before it is wrapped. */
type Operation = [string, (a: number, b: number, kind: Kind) => number];

const ON_ANY: Operation[] = [
  ['(A + B)', (a, b) => a + b],
  ['(A - B)', (a, b) => a - b],
  ['(A * B)', (a, b, kind) => (kind === 'float' ? a * b : Math.imul(a, b))],
  ['(A / B)', (a, b, kind) => (kind === 'float' || b ? a / b : -1)],
  ['min(A, B)', (a, b) => (b < a || Number.isNaN(a) ? b : a)],
  ['max(A, B)', (a, b) => (b > a || Number.isNaN(a) ? b : a)],
  ['(-A)', (a) => -a],
  ['abs(A)', Math.abs],
];

const ON_FLOATS: Operation[] = [
  ['floor(A)', Math.floor],
  ['ceil(A)', Math.ceil],
  ['sqrt(A)', Math.sqrt],
  ['saturate(A)', (a) => (a > 0 ? Math.min(a, 1) : 0)],
  ['step(A, B)', (a, b) => Number(b >= a)],
];

const ON_INTEGERS: Operation[] = [
  ['(A % B)', (a, b) => (b ? a % b : -1)],
  ['(A & B)', (a, b) => a & b],
  ['(A | B)', (a, b) => a | b],
  ['(A ^ B)', (a, b) => a ^ b],
  ['(~A)', (a) => ~a],
  ['(A << B)', (a, b) => a << b],
  ['(A >> B)', (a, b, kind) => (kind === 'int' ? a >> b : a >>> b)],
];

const COMPARISONS: Operation[] = [
  ['A < B', (a, b) => Number(a < b)],
  ['A >= B', (a, b) => Number(a >= b)],
  ['A == B', (a, b) => Number(a === b)],
  ['A != B', (a, b) => Number(a !== b)],
  ['!(A > B)', (a, b) => Number(!(a > b))],
  ['(A && B)', (a, b) => Number(a !== 0 && b !== 0)],
  ['(A || !B)', (a, b) => Number(a !== 0 || b === 0)],
];

const UNMODELLED = [
  'sin(A) + cos(B)',
  'pow(A, B) + atan2(A, B)',
  'frac(A) + exp(B)',
  'tex2Dlod(_Grid, float4(A, B, 0, 1)).r',
];
const DERIVATIVE_OPERATIONS = ['ddx(A) + ddy(B)', 'tex2D(_GridLinear, float2(A, B)).g'];

const fill = (form: string, a: Value, b: Value) =>
  form.replace(/\b[AB]\b/g, (slot) => (slot === 'A' ? a : b).text);

const getValues = (memory: Memory, { name }: Variable) => memory[name] as number[];

function sequence(statements: Statement[]): Statement {
  const run = (memory: Memory) =>
    statements.reduce<Exit>((exit, statement) => exit ?? statement.run(memory), undefined);
  return { text: statements.map(({ text }) => text).join('\n'), run };
}

function effect(text: string, act: (memory: Memory) => unknown): Statement {
  return { text, run: (memory) => void act(memory) };
}

class Generator {
  readonly #random: () => number;
  #names = 0;
  readonly callees: Callee[] = [];

  readonly #allowsDivergentDerivatives: boolean;

  constructor(seed: number, allowsDivergentDerivatives: boolean) {
    this.#allowsDivergentDerivatives = allowsDivergentDerivatives;
    this.#random = createSeededRandom(Math.imul(seed + 1, 0x9e3779b9));
  }

  generateInteger(limit: number): number {
    return Math.floor(this.#random() * limit);
  }

  pick<T>(choices: T[]): T {
    return choices[this.generateInteger(choices.length)] as T;
  }

  generateVariable(length = 1, kind = this.pick(KINDS)): Variable {
    return { name: `v${this.#names++}`, kind, length };
  }

  generateLiteral(kind: Kind): Value {
    const value = this.pick(kind === 'float' ? FLOATS : INTEGERS);
    return {
      text: `(${kind})${value}${kind === 'float' ? 'f' : ''}`,
      run: () => wrap[kind](value),
    };
  }

  /** The text names one element; the result is its index. */
  generateElement(scope: Scope, { name, length }: Variable, depth: number): Value {
    if (length === 1) return { text: name, run: () => 0 };
    const index =
      depth > 0 ? this.generateValue(scope, 'uint', depth - 1) : this.generateLiteral('uint');
    return { text: `${name}[${index.text} % ${length}]`, run: (m) => index.run(m) % length };
  }

  generateRead(scope: Scope, kind: Kind, depth: number): Value {
    const variable = this.pick(scope.variables);
    const at = this.generateElement(scope, variable, depth);
    const run = (m: Memory) =>
      convert(getValues(m, variable)[at.run(m)] as number, variable.kind, kind);
    return { text: `(${kind})${at.text}`, run };
  }

  generateOperation(scope: Scope, kind: Kind, depth: number, operations: Operation[]): Value {
    const [form, apply] = this.pick(operations);
    const [a, b] = [
      this.generateValue(scope, kind, depth - 1),
      this.generateValue(scope, kind, depth - 1),
    ];
    return { text: fill(form, a, b), run: (m) => wrap[kind](apply(a.run(m), b.run(m), kind)) };
  }

  generateCondition(scope: Scope, depth = 2): Value {
    return this.generateOperation(scope, this.pick(KINDS), depth, COMPARISONS);
  }

  generateValue(scope: Scope, kind: Kind, depth = 3): Value {
    const choice = this.generateInteger(depth > 0 ? 12 : 4);
    if (choice === 0) return this.generateLiteral(kind);
    if (choice < 5) return this.generateRead(scope, kind, depth);
    if (choice > 5) {
      const own = kind === 'float' ? ON_FLOATS : ON_INTEGERS;
      return this.generateOperation(scope, kind, depth, [...ON_ANY, ...own]);
    }
    const test = this.generateCondition(scope, depth);
    const [a, b] = [
      this.generateValue(scope, kind, depth - 1),
      this.generateValue(scope, kind, depth - 1),
    ];
    return {
      text: `(${test.text} ? ${a.text} : ${b.text})`,
      run: (m) => (test.run(m) ? a : b).run(m),
    };
  }

  generateDeclaration(scope: Scope): Statement {
    const variable = this.generateVariable(this.pick([1, 1, 3, 4, 6]));
    const { name, kind, length } = variable;
    const values = Array.from({ length }, () => this.generateValue(scope, kind, 1));
    const declarator = length > 4 ? `${kind} ${name}[${length}]` : `${kind}${length} ${name}`;
    scope.variables.push(variable);
    return effect(`${declarator} = {${values.map(({ text }) => text).join(', ')}};`, (m) => {
      m[name] = values.map((value) => value.run(m));
    });
  }

  generateTarget(scope: Scope): [Variable, Value] {
    const variable = this.pick(scope.variables.filter(({ isFixed }) => !isFixed));
    return [variable, this.generateElement(scope, variable, this.generateInteger(3))];
  }

  generateAssignment(scope: Scope): Statement {
    const [variable, at] = this.generateTarget(scope);
    const value = this.generateValue(scope, variable.kind);
    const adds = this.generateInteger(2);
    return effect(`${at.text} ${adds ? '+=' : '='} ${value.text};`, (m) => {
      const [values, index] = [getValues(m, variable), at.run(m)];
      const old = values[index] as number;
      values[index] = adds ? wrap[variable.kind](old + value.run(m)) : value.run(m);
    });
  }

  /** Folds a value into the result, so that little of the shader is dead code. */
  generateObservation(scope: Scope): Statement {
    const kind = this.pick(KINDS);
    const value = this.generateValue(scope, kind, 1);
    return effect(`result = result * 33 + asuint(${value.text});`, (m) => {
      m.result = [(Math.imul(m.result?.[0] ?? 0, 33) + getBits(value.run(m), kind)) >>> 0];
    });
  }

  generateUnmodelled(scope: Scope): Statement {
    const [a, b] = [this.generateValue(scope, 'float', 1), this.generateValue(scope, 'float', 1)];
    const mayDerive = this.#allowsDivergentDerivatives || scope.isUniform;
    const form = this.pick(mayDerive ? [...UNMODELLED, ...DERIVATIVE_OPERATIONS] : UNMODELLED);
    return effect(`harnessRecord(true, asuint(${fill(form, a, b)}), 0);`, () => {});
  }

  generateCall(scope: Scope): Statement {
    if (this.callees.length === 0) return this.generateAssignment(scope);
    const { name, parameters, body } = this.pick(this.callees);
    const [output, ...inputs] = parameters as [Variable, ...Variable[]];
    const [variable, at] = this.generateTarget(scope);
    const values = inputs.map(({ kind }) => this.generateValue(scope, kind, 1));
    return effect(`${name}(${[at, ...values].map(({ text }) => text).join(', ')});`, (m) => {
      const [held, index] = [getValues(m, variable), at.run(m)];
      m[output.name] = [convert(held[index] as number, variable.kind, output.kind)];
      for (const [i, input] of inputs.entries()) m[input.name] = [(values[i] as Value).run(m)];
      body.run(m);
      held[index] = convert(getValues(m, output)[0] as number, output.kind, variable.kind);
    });
  }

  generateExit(scope: Scope): Statement {
    const exit = this.pick(scope.exits);
    const test = this.generateCondition(scope);
    return { text: `if (${test.text}) ${exit};`, run: (m) => (test.run(m) ? exit : undefined) };
  }

  generateBranch(scope: Scope): Statement {
    const test = this.generateCondition(scope);
    const then = this.generateBlock(scope);
    const otherwise = this.generateInteger(2) ? this.generateBlock(scope) : undefined;
    const text = `if (${test.text}) ${then.text}${otherwise ? ` else ${otherwise.text}` : ''}`;
    return { text, run: (m) => (test.run(m) ? then : otherwise)?.run(m) };
  }

  /** Its count is constant, so that it may be unrolled, or else depends on anything at all. */
  generateLoop(scope: Scope): Statement {
    const limit = this.generateInteger(2)
      ? this.generateLiteral('uint')
      : this.generateValue(scope, 'uint', 1);
    const counter = { ...this.generateVariable(1, 'uint'), isFixed: true };
    const { name } = counter;
    const variables = [...scope.variables, counter];
    const body = this.generateBlock({
      ...scope,
      variables,
      exits: [...scope.exits, 'break', 'continue'],
    });
    const run = (m: Memory) => {
      for (let round = 0; round < limit.run(m) % 5; round++) {
        m[name] = [round];
        const exit = body.run(m);
        if (exit === 'break' || exit === 'return') return exit === 'return' ? exit : undefined;
      }
      return undefined;
    };
    return {
      text: `for (uint ${name} = 0; ${name} < ${limit.text} % 5; ${name}++) ${body.text}`,
      run,
    };
  }

  /** A loop or a branch that all pixels take alike, by a constant or by a uniform. */
  uniformRegion(scope: Scope): Statement {
    const { name } = this.generateVariable();
    const [header, rounds] = this.pick<[string, number]>([
      [`for (int ${name} = 0; ${name} < 3; ${name}++)`, 3],
      [`for (int ${name} = 0; ${name} < _IterationCount; ${name}++)`, ITERATION_COUNT],
      ['if (_IterationCount > 0)', 1],
    ]);
    const body = this.generateBlock(scope, { isUniform: true });
    return { text: `${header} ${body.text}`, run: sequence(Array(rounds).fill(body)).run };
  }

  generateSelection(scope: Scope): Statement {
    const selector = this.generateValue(scope, 'uint', 1);
    const inner: Scope = { ...scope, exits: [...scope.exits, 'break'] };
    const [first, other] = [this.generateBlock(inner), this.generateBlock(inner)];
    const run = (m: Memory) => {
      const exit = [first, other, first, undefined][selector.run(m) % 4]?.run(m);
      return exit === 'break' ? undefined : exit;
    };
    const cases = `case 0: case 2: ${first.text} break; default: ${other.text} break; case 3: break;`;
    return { text: `switch (${selector.text} % 4) { ${cases} }`, run };
  }

  generateBlock(
    outer: Scope,
    { count = 1 + this.generateInteger(4), isUniform = false } = {},
  ): Statement {
    const scope = { ...outer, variables: [...outer.variables], depth: outer.depth + 1, isUniform };
    const simple = [
      this.generateDeclaration,
      this.generateAssignment,
      this.generateAssignment,
      this.generateObservation,
    ];
    const nested =
      scope.depth < 4
        ? [this.generateBranch, this.generateLoop, this.generateSelection, this.generateCall]
        : [];
    const rules = [
      ...simple,
      ...nested,
      this.generateUnmodelled,
      ...(isUniform && scope.depth < 3 ? [this.uniformRegion, this.generateUnmodelled] : []),
      ...(scope.exits.length ? [this.generateExit] : []),
    ];
    const statements = Array.from({ length: count }, () => this.pick(rules).call(this, scope));
    const { text, run } = sequence([...statements, this.generateObservation(scope)]);
    return { text: `{\n${text}\n}`, run };
  }

  generateFunction(globals: Variable[]): string {
    const parameters = [this.generateVariable(), this.generateVariable(), this.generateVariable()];
    const body = this.generateBlock({
      variables: [...globals, ...parameters],
      exits: ['return'],
      depth: 1,
      isUniform: false,
    });
    const name = `f${this.callees.length}`;
    this.callees.push({ name, parameters, body });
    const declared = parameters.map((parameter) => `${parameter.kind} ${parameter.name}`);
    return `void ${name}(inout ${declared.join(', ')}) ${body.text}`;
  }
}

/** With `allowsDivergentDerivatives`, it takes derivatives in divergent control flow too. */
export function generateCase(seed: number, allowsDivergentDerivatives = false): string {
  const generator = new Generator(seed, allowsDivergentDerivatives);
  const globals: Variable[] = [
    { name: 'LANE', kind: 'int', length: 1, isFixed: true },
    { name: 'total', kind: 'float', length: 1 },
    { name: '_Given', kind: 'float', length: 4, isFixed: seed % 2 === 0 },
  ];
  const given = [1.5, -3, 0, 40];
  const functions = Array.from({ length: FUNCTIONS }, () => generator.generateFunction(globals));
  const main = generator.generateBlock(
    { variables: globals, exits: [], depth: 0, isUniform: true },
    { count: 12, isUniform: true },
  );
  const results = Array.from({ length: LANES }, (_, lane) => {
    const memory = { LANE: [lane], total: [lane / 4 - 5], _Given: [...given], result: [0] };
    main.run(memory);
    return `${memory.result[0]}u`;
  });
  return `// set: {"_Given": [${given}], "_IterationCount": ${ITERATION_COUNT}}
sampler2D _Grid, _GridLinear;
float4 _Given;
int _IterationCount;
static float total;
static uint result;
static const uint RESULTS[] = {${results}};
${functions.join('\n')}
void test() {
total = LANE / 4.0 - 5;
${main.text}
EXPECT(result, RESULTS[LANE]);
}`;
}
