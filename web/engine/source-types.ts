// What the core reports about source text that need not compile. Offsets count UTF-16 code units.

export interface TextRange {
  from: number;
  /** Exclusive. */
  to: number;
}

/** The range includes the comments around the shader, where the text holds nothing else. */
export interface OutlineShader extends TextRange {
  name: string;
  /** The offset just after its `{`. */
  bodyStart: number;
  /** The whole Properties block. */
  properties?: TextRange;
  propertyNames: string[];
}

/** One use of a name that begins with `_` and that the function does not declare. */
export interface OutlineReference {
  name: string;
  /** The function whose first argument it is, or ''. */
  callee: string;
  /** The name after the `.` that follows it, or ''. */
  member: string;
}

export interface OutlineFunction extends TextRange {
  name: string;
  /** Such as `float3,float`. Distinguishes overloads. */
  parameterTypes: string;
  /** A `#pragma` names it. */
  isEntryPoint: boolean;
  references: OutlineReference[];
}

/** One declarator at file scope. The range is that of the whole declaration. */
export interface OutlineGlobal extends TextRange {
  name: string;
  type: string;
  isArray: boolean;
  /** Neither `static` nor `const`. */
  isUniform: boolean;
}

export interface SourceOutline {
  shaders: OutlineShader[];
  /** The code of each CGPROGRAM, CGINCLUDE and their HLSL forms. */
  blocks: (TextRange & { isInclude: boolean })[];
  functions: OutlineFunction[];
  globals: OutlineGlobal[];
  /** Such as curly quotes outside comments and strings. */
  invalidTokens: TextRange[];
  /** There is a directive, `;` or brace outside all the functions and globals. */
  hasOtherCode: boolean;
  /** There is a non-ASCII space outside comments and strings. */
  hasUnicodeSpaces: boolean;
  foreignLanguage?: 'csharp' | 'shaderGraph' | 'glsl' | 'compute' | 'material';
}

/** The range is the word or the include path at the position, and is empty between words. */
export interface SourceContext extends TextRange {
  /** `core/shaderlab/completion.h` defines each. */
  kind:
    | 'literal'
    | 'declaration'
    | 'shaderlab'
    | 'expression'
    | 'member'
    | 'semantic'
    | 'directive'
    | 'macro'
    | 'includePath';
  /** For a member: `a` and `b` in `a.b[0].`. */
  ownerPath: string[];
  /** The identifiers that occur elsewhere in the text. */
  otherNames: string[];
}
