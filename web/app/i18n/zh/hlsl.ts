// The messages of core/hlsl, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const HLSL: Catalogue = {
  'SV_PrimitiveID is not supported': '不支持 SV_PrimitiveID',
  "'%.*s' has no output '%.*s', so this reads as 0": "'{0}' 没有输出 '{1}'，因此这里读到的是 0",
  'this function uses %d samplers, and Direct3D 11 allows %d; share a SamplerState between textures':
    '此函数使用了 {0} 个采样器，而 Direct3D 11 只允许 {1} 个；请让多张纹理共用一个 SamplerState',
  'more than %d numbers pass from one stage to the next':
    '从一个阶段传给下一阶段的数值超过了 {0} 个',
  'this pass samples more than %d textures': '此 Pass 采样的纹理超过了 {0} 张',
  'this integer division is by zero; change the divisor': '此整数除法的除数为零；请修改除数',
  'index %d is outside this %s, whose indices run from 0 to %d':
    '索引 {0} 超出了此 {1} 的范围，有效索引为 0 到 {2}',
  'which texture is meant cannot depend on a value that is only known at run time; sample each one and choose between the results':
    '使用哪张纹理不能取决于运行时才知道的值；请分别采样，再从结果中选择',
  'a vertex has no neighbouring pixels, so this derivative is 0; Unity refuses it':
    '顶点没有相邻像素，因此此导数为 0；Unity 会拒绝这种写法',
  "HLSL's own noise() runs on no GPU; define a noise function above this call":
    'HLSL 自带的 noise() 无法在任何 GPU 上运行；请在此调用之前自行定义噪声函数',
  'only a compute shader can call %s(); remove the call':
    '只有计算着色器可以调用 {0}()；请删除此调用',
  'only a fragment function can discard or clip()': '只有片元函数可以使用 discard 或 clip()',
  "not every path of '%.*s' returns a value; end it with a return statement":
    "'{0}' 并非每条路径都返回值；请在末尾加上 return 语句",
  'the arrays that are indexed hold more than %d numbers': '被索引的数组所含的数值超过了 {0} 个',
  'the uniforms that are read hold more than %d numbers':
    '被读取的 uniform 所含的数值超过了 {0} 个',
  'this texture or sampler has not been assigned': '此纹理或采样器尚未赋值',
  'only a Texture2D supports comparison sampling': '只有 Texture2D 支持比较采样',
  'a TextureCube can only be sampled': 'TextureCube 只能用于采样',
  'with every call inlined, this comes to more than %d operations':
    '内联所有调用后，运算次数超过了 {0}',
  '%s%d is already taken by the output at line %d; give this one another index':
    '{0}{1} 已被第 {2} 行的输出占用；请换一个索引',
  "a texture or a sampler cannot pass into or out of '%.*s'": "纹理或采样器不能传入或传出 '{0}'",
  "the result of '%.*s' needs a semantic after its parameters: ': SV_Target' for a colour, or ': SV_POSITION' for a position":
    "'{0}' 的返回值需要在参数列表之后加上语义：颜色用 ': SV_Target'，位置用 ': SV_POSITION'",
  "'%.*s' is an output of '%.*s', so it needs a semantic, such as ': TEXCOORD1'":
    "'{0}' 是 '{1}' 的输出，因此需要语义，例如 ': TEXCOORD1'",
  "'%.*s' is an input of '%.*s', so it needs a semantic, such as ': TEXCOORD1'":
    "'{0}' 是 '{1}' 的输入，因此需要语义，例如 ': TEXCOORD1'",
  "there is no function named '%s'; did you mean '%.*s'?":
    "没有名为 '{0}' 的函数；是否想写 '{1}'？",
  "there is no function named '%s'": "没有名为 '{0}' 的函数",
  "'%.*s' is a primitive, a patch or a stream, which this stage cannot take; check which pragma names '%.*s'":
    "'{0}' 是图元、面片或流，此阶段不能接受；请检查是哪个 pragma 指定了 '{1}'",
  "'%.*s' is not an input of this stage; a vertex's values belong in its patch or its input primitive":
    "'{0}' 不是此阶段的输入；顶点的值应放在面片或输入图元中",
  "'%.*s' must output a position, with the semantic SV_POSITION":
    "'{0}' 必须输出带有 SV_POSITION 语义的位置",
  "'%.*s' needs the attribute [%s(...)]": "'{0}' 需要 [{1}(...)] 特性",
  '[%s] takes a number from 1 to %d': '[{0}] 接受 1 到 {1} 之间的数',
  '[%s] takes one of %s': '[{0}] 接受以下值之一：{1}',
  "a fragment function cannot output '%.*s'; its colour is SV_Target":
    "片元函数不能输出 '{0}'；它的颜色语义是 SV_Target",
  'a patch as the input of a geometry function is not supported': '不支持以面片作为几何函数的输入',
  "'%.*s' must be an array of length %d, to match its primitive type":
    "'{0}' 必须是长度为 {1} 的数组，以匹配其图元类型",
  "'%.*s' needs one input primitive, such as 'triangle v2g input[3]'":
    "'{0}' 需要一个输入图元，例如 'triangle v2g input[3]'",
  'several output streams are not supported': '不支持多个输出流',
  "the stream '%.*s' must be 'inout'": "流 '{0}' 必须是 'inout'",
  "'%.*s' must return void, and take a stream such as 'inout TriangleStream<g2f> stream'":
    "'{0}' 必须返回 void，并接受一个流，例如 'inout TriangleStream<g2f> stream'",
  '[maxvertexcount(%d)] of vertices with %d numbers exceeds the %d numbers that Direct3D 11 allows; lower it, or shrink the vertex':
    '[maxvertexcount({0})] 个各含 {1} 个数值的顶点超过了 Direct3D 11 允许的 {2} 个数值；请减小它，或精简顶点',
  'this stream is not the parameter of a geometry function': '此流不是几何函数的参数',
  "'%.*s' has %d control points, but the hull function's patch has %d":
    "'{0}' 有 {1} 个控制点，但外壳函数的面片有 {2} 个",
  'the domain "isoline" outputs lines or points, and the others output triangles or points':
    '"isoline" 域输出线段或点，其他域输出三角形或点',
  "for this domain, '%.*s' must output an array of %d floats as %s":
    "对于此域，'{0}' 必须输出含 {1} 个 float 的数组作为 {2}",
  "the control points of '%.*s' must have the type that '%.*s' returns":
    "'{0}' 的控制点类型必须与 '{1}' 的返回类型相同",
  'the hull and domain functions must have the same [domain]':
    '外壳函数和域函数的 [domain] 必须相同',
  "a mesh has no '%.*s', so this reads as 0; it has POSITION, NORMAL, TANGENT, COLOR and TEXCOORD0 to TEXCOORD7":
    "网格没有 '{0}'，因此这里读到的是 0；可用的有 POSITION、NORMAL、TANGENT、COLOR 以及 TEXCOORD0 到 TEXCOORD7",
  'the SV_POSITION output is never set, or its w is 0, so nothing is drawn':
    'SV_POSITION 输出从未赋值，或其 w 为 0，因此不会绘制任何内容',
  '[unroll] cannot be combined with [loop] or [fastopt]; remove one':
    '[unroll] 不能与 [loop] 或 [fastopt] 同时使用；请删除其中一个',
  '[branch] cannot be combined with [flatten]; remove one':
    '[branch] 不能与 [flatten] 同时使用；请删除其中一个',
  '[%.*s] is repeated; remove one': '[{0}] 重复了；请删除一个',
  "a static variable's initializer cannot use a local variable":
    'static 变量的初始值不能使用局部变量',
  'this struct declares nothing; give it a name': '此结构体没有声明任何内容；请为它命名',
  "a global variable cannot have an attribute; a property's attributes belong in the Properties block":
    '全局变量不能带特性；属性的特性应写在 Properties 块中',
  "expected a name before '%.*s'": "'{0}' 之前缺少名称",
  "expected a number before '%.*s'": "'{0}' 之前应为数字",
  "'%.*s' needs %d state blocks, but has %d": "'{0}' 需要 {1} 个状态块，但实际有 {2} 个",
  'only a global sampler can be a sampler_state { ... }; remove it, since Unity ignores it':
    '只有全局采样器可以写成 sampler_state { ... }；Unity 会忽略它，请删除',
  'HLSL has no constructor for %s; give its values in braces where a variable is declared':
    'HLSL 没有 {0} 的构造函数；请在声明变量时用花括号给出各个值',
  'Unity now refuses one value for a %s; to repeat it, cast it: (%s)value':
    'Unity 现在不允许只用一个值构造 {0}；要重复该值，请使用类型转换：({1})value',
  'a list in brackets gives only its last value; to make a vector, put its type in front, as in float2(1, 2)':
    '圆括号中的列表只会得到最后一个值；要构造向量，请在前面写上类型，例如 float2(1, 2)',
  "expected an expression before '%.*s'": "'{0}' 之前缺少表达式",
  "expected a member's name before '%.*s'": "'{0}' 之前缺少成员名",
  'a default cannot use a local variable': '默认值不能使用局部变量',
  "an 'out' parameter cannot have a default": "'out' 参数不能有默认值",
  "'%.*s' is already defined with these parameters, at line %d":
    "参数相同的 '{0}' 已在第 {1} 行定义",
  "'%.*s' was declared at line %d with another result type":
    "'{0}' 在第 {1} 行声明时使用了不同的返回类型",
  "'%.*s' must return a %s": "'{0}' 必须返回 {1}",
  "'%s' is not a number": "'{0}' 不是有效的数字",
  'a patch has 1 to %d control points, not %d': '面片的控制点数必须为 1 到 {0}，而不是 {1}',
  "expected 'while' before '%.*s'": "'{0}' 之前缺少 'while'",
  "a function cannot be declared inside another; is a '}' missing above?":
    "不能在函数内部声明函数；上面是否少了 '}'？",
  'this case repeats the one at line %d': '此 case 与第 {0} 行的重复',
  "this case runs on into the next, which Unity refuses; end it with 'break;'":
    "此 case 会继续执行到下一个，Unity 不允许这样；请以 'break;' 结束",
  "Unity needs the last case to end with 'break;' too":
    "Unity 要求最后一个 case 也以 'break;' 结束",
  'a switch needs a scalar, but this is a %s': 'switch 需要标量，但这里是 {0}',
  "expected 'case' before '%.*s'": "'{0}' 之前缺少 'case'",
  "'%.*s' is void, so it cannot return a value": "'{0}' 的返回类型是 void，不能返回值",
  'a void function cannot return an expression; make it a statement of its own':
    'void 函数不能返回表达式；请把它写成单独的语句',
  "Unity refuses 'continue' inside a switch; use 'if' statements instead":
    "Unity 不允许在 switch 中使用 'continue'；请改用 'if' 语句",
  "'%.*s' is not inside a loop": "'{0}' 不在循环内",
  'a vector or a matrix has 1 to 4 components a side': '向量或矩阵的每个维度只能有 1 到 4 个分量',
  'expected a scalar type, such as float': '此处应为标量类型，例如 float',
  'a texture holds scalars or vectors': '纹理只能存放标量或向量',
  'an array or a struct may hold at most %d numbers': '数组或结构体最多可包含 {0} 个数值',
  'this type is nested more than %d deep': '此类型的嵌套超过了 {0} 层',
  "only a function's result can be void": '只有函数的返回类型可以是 void',
  'this array needs a length, or values in braces': '此数组需要指定长度，或用花括号给出各个值',
  "'%s' cannot contain itself": "'{0}' 不能包含它自身",
  "'%s' already has a member named '%.*s'": "'{0}' 已有名为 '{1}' 的成员",
  'a struct can only extend another struct': '结构体只能继承另一个结构体',
  "a struct can extend only one struct; make '%s' a member instead":
    "结构体只能继承一个结构体；请把 '{0}' 改为成员",
  "'%.*s' is not the name of a struct; remove 'struct'": "'{0}' 不是结构体的名称；请删除 'struct'",
  'a %s cannot hold a texture or a sampler; declare that separately':
    '{0} 不能包含纹理或采样器；请单独声明',
  'an element of a %s has at most four 32-bit components; use a structured buffer':
    '{0} 的元素最多有四个 32 位分量；请改用结构化缓冲区',
  "compute buffers are not supported ('%s')": "不支持计算缓冲区（'{0}'）",
  "writable textures, like compute buffers, are not supported ('%s')":
    "不支持可写纹理和计算缓冲区（'{0}'）",
  "ray tracing shaders are not supported ('%s')": "不支持光线追踪着色器（'{0}'）",
  "arrays of 1D textures and of cube maps are not supported ('%s')":
    "不支持一维纹理数组和立方体贴图数组（'{0}'）",
  'a typedef takes no texel type; give it in the typedef itself':
    'typedef 的名称后不能带纹素类型；请在 typedef 的定义中给出',
  "expected a type before '%.*s'": "'{0}' 之前缺少类型",
  "'%.*s' is repeated; remove one": "'{0}' 重复了；请删除一个",
  "an array's length must be at least 1": '数组长度至少为 1',
  "expected a semantic, such as TEXCOORD0, before '%.*s'": "'{0}' 之前缺少语义，例如 TEXCOORD0",
  "inside '%.*s'": "位于 '{0}' 内",
  'the program ends in the middle of a declaration or a statement': '程序在声明或语句的中途结束了',
  "expected '%s' before the end of the program": "程序结束前缺少 '{0}'",
  "expected '%s' before '%.*s'": "'{1}' 之前缺少 '{0}'",
  "expected a name, but '%.*s' is a reserved word": "此处应为名称，但 '{0}' 是保留字",
  'this is nested more than %d deep': '此处的嵌套超过了 {0} 层',
  "'%.*s' is already declared, at line %d": "'{0}' 已在第 {1} 行声明",
  "'%.*s' is a type, so it cannot be used as a name": "'{0}' 是类型，不能用作名称",
  "more than %d functions are named '%.*s'": "名为 '{1}' 的函数超过了 {0} 个",
  '%.*s is a curly quote; type a plain %c instead': '{0} 是弯引号；请改用半角的 {1}',
  '%.*s is a full-width character; type a plain %c instead': '{0} 是全角字符；请改用半角的 {1}',
  '%.*s is a typographic character; type a plain %c instead': '{0} 是排版符号；请改用半角的 {1}',
  'byte 0x%02X is not text; save the file as UTF-8': '字节 0x{0} 不是文本；请将文件保存为 UTF-8',
  "'%.*s' (U+%04X) is allowed only in a comment or a string":
    "'{0}'（U+{1}）只能出现在注释或字符串中",
  'this string has no closing " on its line': '此字符串在本行内缺少结尾的 "',
  'this comment has no closing */': '此注释缺少结尾的 */',
  'a name or a number may have at most %d characters': '名称或数字最多可有 {0} 个字符',
  'this file has non-breaking, wide or invisible spaces, as text copied from web pages does; they work here, but Unity may not accept them':
    '此文件含有不换行空格、全角空格或不可见空格，从网页复制的文本常会如此；这里可以运行，但 Unity 可能不接受',
  'this condition is incomplete at the end of the line': '此条件到行尾仍不完整',
  "expected an integer in this condition, but found '%s'": "此条件中应为整数，但遇到了 '{0}'",
  '%.*s is not a macro, so a condition cannot call it': '{0} 不是宏，不能在条件中调用',
  "expected a value in this condition, but found '%s'": "此条件中应为一个值，但遇到了 '{0}'",
  "expected ')' in this condition, but found '%s'": "此条件中应为 ')'，但遇到了 '{0}'",
  'this condition divides by zero': '此条件中出现了除以零',
  "expected ':' in this condition, but found '%s'": "此条件中应为 ':'，但遇到了 '{0}'",
  "expected an operator in this condition, but found '%s'": "此条件中应为运算符，但遇到了 '{0}'",
  "#define needs a macro's name": '#define 需要宏名',
  "a macro's parameters are names between commas; if this is its value, put a space before the '('":
    "宏的参数是以逗号分隔的名称；如果这是宏的值，请在 '(' 前加一个空格",
  'a macro may have at most %d parameters': '宏最多可有 {0} 个参数',
  'the macro %.*s takes %d argument, but is given %d': '宏 {0} 需要 {1} 个参数，但传入了 {2} 个',
  'the macro %.*s takes %d arguments, but is given %d': '宏 {0} 需要 {1} 个参数，但传入了 {2} 个',
  "this call of the macro %.*s has no closing ')'": "对宏 {0} 的调用缺少结尾的 ')'",
  'expected defined(NAME)': '此处应为 defined(名称)',
  'includes and macros produce more than the limit of %d tokens':
    'include 和宏展开产生的词法单元超过了 {0} 个的上限',
  "#%.*s needs a macro's name": '#{0} 需要宏名',
  'this #%.*s has no #endif': '此 #{0} 缺少 #endif',
  "#include needs a file's name in quotes": '#include 需要用引号括起的文件名',
  'includes are nested more than %d deep; does "%.*s" include itself?':
    'include 的嵌套超过了 {0} 层；“{1}”是否包含了它自身？',
  '#line needs a line number': '#line 需要行号',
  '#error %s': '#error {0}',
  '#warning %s': '#warning {0}',
  'unknown directive #%.*s; did you mean #%.*s?': '未知的指令 #{0}；是否想写 #{1}？',
  'unknown directive #%.*s': '未知的指令 #{0}',
  'this #%.*s has no #if to belong to': '此 #{0} 没有对应的 #if',
  '%s is larger than the limit of %d bytes': '{0} 超过了 {1} 字节的上限',
  'a shader may look for at most %d files': '一个着色器最多可查找 {0} 个文件',
  'HDRP, the High Definition Render Pipeline, is not supported; the Built-in pipeline and URP are':
    '不支持高清渲染管线（HDRP）；支持内置渲染管线和 URP',
  '"%s" is not among the package files that Shaderpond provides':
    'Shaderpond 提供的包文件中没有“{0}”',
  'Unity\'s include "%s" is not supported': '不支持 Unity 的包含文件 "{0}"',
  'cannot find the include "%s"; did you mean "%.*s"?': '找不到 include 文件“{0}”；是否想写“{1}”？',
  'cannot find the include "%s"; put it beside the shader':
    '找不到 include 文件“{0}”；请将它放在着色器旁边',
  'only a variable of a cbuffer can have a packoffset; remove it':
    '只有 cbuffer 中的变量可以带 packoffset；请删除',
  'a packoffset is a constant register and at most one component, as in packoffset(c1.y)':
    'packoffset 应为一个常量寄存器和至多一个分量，如 packoffset(c1.y)',
  "a %s cannot start at this component; start it at a register's x":
    '{0} 不能从此分量开始；请从寄存器的 x 分量开始',
  "'%.*s' is not a profile; write a register as register(t0) or register(ps_5_0, t0)":
    "'{0}' 不是 profile；寄存器应写成 register(t0) 或 register(ps_5_0, t0)",
  "'%.*s' is not a register; write a letter and an index, such as t0":
    "'{0}' 不是寄存器；请写一个字母和一个索引，如 t0",
  'this declaration has two registers for one profile; remove one':
    '此声明为同一个 profile 指定了两个寄存器；请删除一个',
  "in a cbuffer, either every variable has a packoffset or a register, or none does; '%.*s' differs from '%.*s'":
    "cbuffer 中的变量要么都带 packoffset 或寄存器，要么都不带；'{0}' 与 '{1}' 不一致",
  "'%.*s' overlaps '%.*s'; give one of them another register":
    "'{0}' 与 '{1}' 重叠；请为其中一个另选寄存器",
  'calls and their enclosing statements nest more than %d deep':
    '调用及其外层语句的嵌套超过了 {0} 层',
  "'%.*s' calls itself, and HLSL has no recursion; use a loop":
    "'{0}' 调用了自身，而 HLSL 不支持递归；请改用循环",
  "'%.*s' is declared, but it is never defined": "'{0}' 已声明，但从未定义",
  "'%.*s' takes scalars, but is given a %s; select one component":
    "'{0}' 接受标量，但传入的是 {1}；请选取一个分量",
  "'%.*s' takes vectors, but is given a %s; select one row":
    "'{0}' 接受向量，但传入的是 {1}；请选取一行",
  "'%.*s' takes a matrix, but is given a %s; cast it to a matrix":
    "'{0}' 接受矩阵，但传入的是 {1}；请将它转换为矩阵",
  "'%.*s' cannot take a %s; cast it to int, uint or float":
    "'{0}' 不接受 {1}；请将它转换为 int、uint 或 float",
  "'%.*s' cannot combine a %s with a vector; cast them to one type":
    "'{0}' 不能把 {1} 与向量混用；请将它们转换为同一类型",
  'a texel offset must be from %d to %d; add it to the coordinates instead':
    '纹素偏移必须在 {0} 到 {1} 之间；请改为把它加到坐标上',
  'the index of a %s is a %s, but this is a %s; select the components':
    '{0} 的索引应为 {1}，但这里是 {2}；请选取所需的分量',
  'a TextureCube has no Length; use GetDimensions()':
    'TextureCube 没有 Length；请使用 GetDimensions()',
  "the output parameter '%.*s' is a %s, but its argument is a %s; pass a variable of the same size":
    "输出参数 '{0}' 是 {1}，但实参是 {2}；请传入大小相同的变量",
  'in Unity this call could mean %s or %s; cast the arguments':
    '在 Unity 中此调用既可能是 {0}，也可能是 {1}；请显式转换实参的类型',
  "'%.*s' has no value yet, so this reads as 0": "'{0}' 尚未赋值，因此这里读到的是 0",
  'a %s cannot be indexed': '{0} 不能被索引',
  'an index must be a scalar, but this is a %s': '索引必须是标量，但这里是 {0}',
  'Unity cannot index a %s; remove the index': 'Unity 不能对 {0} 使用索引；请删除索引',
  "'%.*s' is const, so it cannot change": "'{0}' 是 const，不能修改",
  "'.%.*s' repeats a component, so it cannot be assigned": "'.{0}' 含有重复的分量，不能赋值",
  'this is not a variable, so it cannot be assigned': '这不是变量，不能赋值',
  'it is declared as %s': '它的声明是 {0}',
  'further overloads: %d': '其他重载：{0} 个',
  'no overload fits': '没有匹配的重载',
  "'atan(y, x)' is GLSL; in Unity's HLSL, write atan2(y, x)":
    "'atan(y, x)' 是 GLSL 的写法；在 Unity 的 HLSL 中请写 atan2(y, x)",
  'asuint() of a double is not supported': '不支持对 double 使用 asuint()',
  "'%.*s' cannot take %s": "'{0}' 不接受参数 {1}",
  'this call could mean %s or %s': '此调用有歧义，可能是 {0} 或 {1}',
  "'%s' cannot be used until all its members are declared": "'{0}' 的所有成员声明完之前不能使用它",
  'cannot convert %s to %s; supply what is missing, as in %s(value, %s)':
    '无法将 {0} 转换为 {1}；请补足缺少的分量，例如 {2}(value, {3})',
  'a %s is needed here, but this has no value': '此处需要 {0}，但该表达式没有值',
  'cannot convert %s to %s': '无法将 {0} 转换为 {1}',
  'a condition must be a scalar, but this is a %s; use any() or all()':
    '条件必须是标量，但这里是 {0}；请使用 any() 或 all()',
  "'%.*s' needs numbers, but is given a %s": "'{0}' 需要数值，但得到的是 {1}",
  "'%.*s' needs integers, but is given a %s; for a power, use pow()":
    "'{0}' 需要整数，但得到的是 {1}；求幂请使用 pow()",
  "'%.*s' needs integers, but is given a %s": "'{0}' 需要整数，但得到的是 {1}",
  "'%.*s' cannot combine a %s with a %s; for a matrix product, use mul()":
    "'{0}' 不能用于 {1} 和 {2}；矩阵乘法请使用 mul()",
  "'%.*s' cannot combine a %s with a %s": "'{0}' 不能用于 {1} 和 {2}",
  '%s needs %d values, but is given 1; to repeat one value, cast it: (%s)value':
    '{0} 需要 {1} 个值，但只给了 1 个；要重复一个值，请使用类型转换：({2})value',
  '%s needs %d value, but is given %lld': '{0} 需要 {1} 个值，但给了 {2} 个',
  '%s needs %d values, but is given %lld': '{0} 需要 {1} 个值，但给了 {2} 个',
  'cannot convert between a texture and a number': '纹理与数值之间不能转换',
  "this must be a constant number; a global is one only if it is 'static const'":
    "此处必须是常量；全局变量只有声明为 'static const' 才是常量",
  'Unity cannot implicitly convert %s to %s; declare both with the same type':
    'Unity 不能把 {0} 隐式转换为 {1}；请用同一类型声明两者',
  'implicit truncation of %s to %s; select the components with a swizzle or a cast':
    '{0} 被隐式截断为 {1}；请用 swizzle 或类型转换选取分量',
  'Unity cannot cast %s to %s; list the components in a constructor':
    'Unity 不能把 {0} 转换为 {1}；请在构造函数中逐个列出分量',
  'a cast to another component type cannot be assigned; cast the value instead':
    '不能给转换了分量类型的表达式赋值；请改为转换所赋的值',
  "'?' cannot choose between a %s and a %s; cast them to one type":
    "'?' 不能在 {0} 与 {1} 之间选择；请将它们转换为同一类型",
  'a %s condition cannot choose between %s values; give them the same dimensions, or use any() or all()':
    '{0} 条件不能在 {1} 值之间选择；请让它们的维度一致，或使用 any() 或 all()',
  "'%.*s' is a keyword in Unity's HLSL, so it cannot be a name; rename it":
    "'{0}' 是 Unity HLSL 的关键字，不能用作名称；请重命名",
  '\'%.*s\' is a type only in a CGPROGRAM, or after #include "HLSLSupport.cginc"; write half%.*s':
    '\'{0}\' 只有在 CGPROGRAM 中或 #include "HLSLSupport.cginc" 之后才是类型；请写成 half{1}',
  "redefinition of '%.*s', which Unity's includes already declare; remove this declaration, or rename it":
    "重复定义了 '{0}'，Unity 的包含文件已经声明过它；请删除此声明或重命名",
  'the other declaration is here': '另一处声明在这里',
  'a matrix cannot be both row_major and column_major; remove one':
    '矩阵不能既是 row_major 又是 column_major；请删除一个',
  'only a matrix can be row_major or column_major; remove the modifier':
    '只有矩阵可以是 row_major 或 column_major；请删除此修饰符',
  'only a floating-point type can be unorm or snorm; remove the modifier':
    '只有浮点类型可以是 unorm 或 snorm；请删除此修饰符',
  'only an int type can be unsigned; remove the modifier':
    '只有 int 类型可以是 unsigned；请删除此修饰符',
  'a variable cannot be both static and uniform; remove one':
    '变量不能既是 static 又是 uniform；请删除一个',
  'a value cannot be both nointerpolation and centroid; remove one':
    '一个值不能既是 nointerpolation 又是 centroid；请删除一个',
  "the initial value of '%.*s' must be a literal, but it reads '%.*s'; declare the variable 'static'":
    "'{0}' 的初始值必须是字面量，但它读取了 '{1}'；请把该变量声明为 'static'",
  "Unity ignores this value: '%.*s' is set by the material, or else is 0; declare it 'static const' to make it a constant":
    "Unity 会忽略此值：'{0}' 由材质设置，否则为 0；要用作常量，请声明为 'static const'",
  "only a parameter can be 'in' or 'out'; remove the modifier":
    "只有参数可以是 'in' 或 'out'；请删除此修饰符",
  "a local variable cannot be uniform; declare '%.*s' outside the function":
    "局部变量不能是 uniform；请在函数之外声明 '{0}'",
  "'%.*s' is const, so it needs an initial value": "'{0}' 是 const，因此需要初始值",
  "a static variable cannot hold both textures and numbers; split '%.*s' in two":
    "static 变量不能同时包含纹理和数值；请把 '{0}' 拆成两个",
  'an output parameter cannot be uniform; remove one modifier':
    '输出参数不能是 uniform；请删除一个修饰符',
  'an output parameter cannot be const; remove one modifier':
    '输出参数不能是 const；请删除一个修饰符',
  'a function cannot be uniform; remove the modifier': '函数不能是 uniform；请删除此修饰符',
  "'%.*s' follows a parameter with a default value; give it one too, or move it forward":
    "'{0}' 位于带默认值的参数之后；请也给它一个默认值，或把它前移",
  'an array in a typedef needs a length': 'typedef 中的数组需要指定长度',
  "'%.*s' is a built-in type; give this type another name": "'{0}' 是内置类型；请为此类型另取名称",
  "the output parameter '%.*s' is not completely initialized; start the function with %.*s = (%s)0;":
    "输出参数 '{0}' 没有完全初始化；请在函数开头写上 {1} = ({2})0;",
  "the output %.*s is not completely initialized; give '%.*s' an initial value, such as (%s)0":
    "输出 {0} 没有完全初始化；请给 '{1}' 一个初始值，如 ({2})0",
  'Unity cannot unroll this loop, since it has no constant bound; give a maximum, as in [unroll(16)], or write [loop]':
    '此循环没有常量上限，Unity 无法展开它；请给出最大次数，如 [unroll(16)]，或写 [loop]',
  'a gradient operation such as tex2D() forces Unity to unroll this loop, which has no constant bound; use tex2Dlod() or SampleLevel(), or give a maximum, as in [unroll(16)]':
    'tex2D() 之类的梯度运算迫使 Unity 展开此循环，但它没有常量上限；请使用 tex2Dlod() 或 SampleLevel()，或给出最大次数，如 [unroll(16)]',
  'the gradient operation is here': '梯度运算在这里',
  "Unity does not recognize the sampler '%s', since this stage reads no texture of that name; use sampler%s, or an inline name such as sampler_linear_repeat":
    "此阶段没有读取同名纹理，Unity 无法识别采样器 '{0}'；请使用 sampler{1}，或 sampler_linear_repeat 之类的内联名称",
  "Unity cannot bind a sampler named '%s'; name it sampler%s, or use an inline name such as sampler_linear_repeat":
    "Unity 无法绑定名为 '{0}' 的采样器；请将它命名为 sampler{1}，或使用 sampler_linear_repeat 之类的内联名称",
  "'%s' is sampled as two kinds of texture; declare one sampler for each":
    "'{0}' 被当作两种纹理采样；请为每种纹理各声明一个采样器",
  "'%.*s' reaches index %d, but the highest is %d; if it stands on a struct, remove it and give each member its own semantic":
    "'{0}' 用到了索引 {1}，但最大索引是 {2}；如果它标在结构体上，请删除它，并为每个成员分别指定语义",
  'an input or an output cannot be a double; declare it as a float':
    '输入或输出不能是 double；请声明为 float',
  "'%.*s' is already an input of another type, at line %d; give this one another index":
    "'{0}' 已在第 {1} 行用作另一种类型的输入；请为此输入另选索引",
  "'%.*s' outputs %d interpolators, but this #pragma target has %d; remove some, or use #pragma target 4.0":
    "'{0}' 输出了 {1} 个插值器，但此 #pragma target 只有 {2} 个；请删除一些，或使用 #pragma target 4.0",
  "'%.*s' outputs %d interpolators, but Direct3D 11 has %d; remove some":
    "'{0}' 输出了 {1} 个插值器，但 Direct3D 11 只有 {2} 个；请删除一些",
  "'%.*s' is set by the material, so it cannot be assigned; use a local variable":
    "'{0}' 由材质设置，不能被赋值；请使用局部变量",
  "'%.*s' is used before it is completely initialized; give it an initial value, such as (%s)0":
    "'{0}' 在完全初始化之前就被使用；请给它一个初始值，如 ({1})0",
  'Unity refuses this in a vertex function, which has no neighbouring pixels to choose a mip level by; use tex2Dlod() or SampleLevel()':
    'Unity 不允许在顶点函数中这样采样，因为没有相邻像素可用于选择 mip 层级；请使用 tex2Dlod() 或 SampleLevel()',
  "Unity cannot assign to a component or a row whose index is only known at run time; use an array, or select with '?'":
    "Unity 不能给索引在运行时才确定的分量或行赋值；请使用数组，或用 '?' 选择",
  'in Unity, the index of a texture or a sampler must be constant; use a Texture2DArray, or sample each one and select the result':
    '在 Unity 中，纹理或采样器的索引必须是常量；请使用 Texture2DArray，或分别采样再选择结果',
  "'%s' needs shader model 6, which is not supported": "'{0}' 需要 Shader Model 6，暂不支持",
  "the intrinsic '%s' is not supported": "不支持内置函数 '{0}'",
  "'%s' belongs to Direct3D effect files, and is not supported":
    "'{0}' 属于 Direct3D effect 文件，不受支持",
  "'%s' is a variable, which cannot be used in this way": "'{0}' 是变量，不能这样使用",
  "'%s' is not a value": "'{0}' 不是一个值",
  "'%s' is a function, which needs its arguments in brackets":
    "'{0}' 是函数，需要在圆括号中给出参数",
  "'%s' is GLSL; in Unity's HLSL, write %s": "'{0}' 是 GLSL 的写法；在 Unity 的 HLSL 中请写 {1}",
  "'%s' is GLSL; in Unity's HLSL, write %s, filled by rows and applied with mul()":
    "'{0}' 是 GLSL 的写法；在 Unity 的 HLSL 中请写 {1}，它按行填充，并用 mul() 相乘",
  "'%s' is GLSL; in Unity's HLSL, write %s, with no qualifier":
    "'{0}' 是 GLSL 的写法；在 Unity 的 HLSL 中请写 {1}，不加限定符",
  "'%s' is GLSL; in Unity's HLSL, leave the line out":
    "'{0}' 是 GLSL 的写法；在 Unity 的 HLSL 中请删去这一行",
  "'%s' is GLSL; in Unity's HLSL, write %s, since fmod differs below zero":
    "'{0}' 是 GLSL 的写法；在 Unity 的 HLSL 中请写 {1}，因为 fmod 对负数的结果不同",
  "'%s' is GLSL; in Unity's HLSL, declare an input or output with the semantic %s":
    "'{0}' 是 GLSL 的写法；在 Unity 的 HLSL 中请声明一个语义为 {1} 的输入或输出",
  '\'%s\' is not declared here; "%s" declares it, but only further down, or under keywords that this pass lacks':
    "'{0}' 在此处未声明；“{1}”声明了它，但位置更靠后，或需要此 Pass 没有的关键字",
  '\'%s\' is not declared; it comes with #include "%s"': '\'{0}\' 未声明；需要 #include "{1}"',
  "'%s' is not declared yet; move its declaration at line %d above this use":
    "'{0}' 尚未声明；请将第 {1} 行的声明移到此处之前",
  "'%s' is not declared; it belongs to another render pipeline, and here it is '%s'":
    "'{0}' 未声明；它属于另一种渲染管线，这里应使用 '{1}'",
  "'%s' is not declared; Unity fills it in once you declare it: float4 %s;":
    "'{0}' 未声明；声明之后 Unity 会自动为它赋值：float4 {1};",
  '\'%s\' is not declared; it belongs to another render pipeline, in "%s"':
    "'{0}' 未声明；它属于另一种渲染管线，位于“{1}”中",
  "'%s' is not declared; did you mean '%.*s'?": "'{0}' 未声明；是否想写 '{1}'？",
  "'%s' is not declared; a property needs a variable of the same name in the program too":
    "'{0}' 未声明；属性还需要在程序中声明同名变量",
  "'%s' is not declared": "'{0}' 未声明",
  "'%s' is ShaderLab, not HLSL; move this line above CGPROGRAM or HLSLPROGRAM":
    "'{0}' 是 ShaderLab 而不是 HLSL；请将这一行移到 CGPROGRAM 或 HLSLPROGRAM 之前",
  "%s has no member '%s'; its components are named like _m01 or _12, or indexed as [0][1]":
    "{0} 没有成员 '{1}'；其分量写作 _m01 或 _12，或用 [0][1] 索引",
  "%s has no member '%s'; pick up to four of either %.*s or %.*s":
    "{0} 没有成员 '{1}'；请从 {2} 或 {3} 中选取至多四个分量",
  "%s has no member '%s'; read it with tex2D() or the like, or declare it as a Texture2D":
    "{0} 没有成员 '{1}'；请用 tex2D() 等函数读取，或将它声明为 Texture2D",
  "%s has no member '%s'; did you mean '%.*s'?": "{0} 没有成员 '{1}'；是否想写 '{2}'？",
  "%s has no member '%s'": "{0} 没有成员 '{1}'",
};
