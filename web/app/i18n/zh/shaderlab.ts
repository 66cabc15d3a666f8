// The messages of core/shaderlab, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const SHADERLAB: Catalogue = {
  'this occurs when %s is disabled': '禁用 {0} 时会出现此问题',
  'the keywords that this pass tests have %g combinations, and at most %d can be checked; use --variants cover':
    '此 Pass 用到的关键字有 {0} 种组合，而最多只能检查 {1} 种；请使用 --variants cover',
  'the Fallback "%s" is neither built in nor among the files, so this shader casts no shadow':
    'Fallback“{0}”既不是内置着色器，也不在文件中，因此此着色器不投射阴影',
  'the Fallback "%s" has errors, so this shader casts no shadow':
    'Fallback“{0}”有错误，因此此着色器不投射阴影',
  'this shader has no SubShader, and its Fallback "%s" is neither built in nor among the files':
    '此着色器没有 SubShader，而它的 Fallback“{0}”既不是内置着色器，也不在文件中',
  'this shader has no SubShader, and its Fallback "%s" has errors':
    '此着色器没有 SubShader，而它的 Fallback“{0}”有错误',
  'this shader has no SubShader, so its Fallback is drawn':
    '此着色器没有 SubShader，因此绘制的是它的 Fallback',
  "expected Diffuse, Ambient, Specular, Emission or Shininess, but found '%s'":
    "此处应为 Diffuse、Ambient、Specular、Emission 或 Shininess，但遇到了 '{0}'",
  "expected Mode, Color, Density or Range, but found '%s'":
    "此处应为 Mode、Color、Density 或 Range，但遇到了 '{0}'",
  "expected Bind, but found '%s'": "此处应为 Bind，但遇到了 '{0}'",
  "expected a channel name in quotes, but found '%s'": "此处应为用引号括起的通道名，但遇到了 '{0}'",
  "expected a target, such as texcoord0, but found '%s'":
    "此处应为绑定目标，例如 texcoord0，但遇到了 '{0}'",
  "expected texture, previous, primary or constant, but found '%s'":
    "此处应为 texture、previous、primary 或 constant，但遇到了 '{0}'",
  "expected Combine, ConstantColor or Matrix, but found '%s'":
    "此处应为 Combine、ConstantColor 或 Matrix，但遇到了 '{0}'",
  'ShaderLab allows a pass %d SetTexture commands at most':
    'ShaderLab 的一个 Pass 最多可有 {0} 条 SetTexture 命令',
  'this is a C# script, not a shader; paste the .shader file, and put what the script sets into the preset':
    '这是 C# 脚本，不是着色器；请粘贴 .shader 文件，并将脚本设置的值写入预设',
  'this is a Shader Graph file, not ShaderLab; open it under a name that ends in .shadergraph':
    '这是 Shader Graph 文件，不是 ShaderLab；请以 .shadergraph 结尾的文件名打开它',
  'this is GLSL, not a Unity shader, which is ShaderLab with HLSL inside':
    '这是 GLSL，不是 Unity 着色器；Unity 着色器是内嵌 HLSL 的 ShaderLab',
  'this is a compute shader, which is not supported': '这是计算着色器，暂不支持',
  'this is a material, not a shader; open it together with its shader':
    '这是材质，不是着色器；请连同它的着色器一起打开',
  'remove the text that comes before the shader, which begins on line %d':
    '请删除着色器之前的文字，着色器从第 {0} 行开始',
  'this file is empty; a shader begins with Shader "Name" {':
    '此文件是空的；着色器以 Shader "名称" { 开头',
  'expected Shader "Name" {, but found \'%s\'': '此处应为 Shader "名称" {，但遇到了 \'{0}\'',
  'this is not a whole shader, which begins with Shader "Name" {':
    '这不是完整的着色器；着色器以 Shader "名称" { 开头',
  'the host has not translated this graph': '宿主尚未转换此图',
  'ShaderLab has no semicolons': 'ShaderLab 不使用分号',
  'preprocessor directives belong between CGPROGRAM and ENDCG':
    '预处理指令应写在 CGPROGRAM 和 ENDCG 之间',
  'unexpected end of file': '文件意外结束',
  "expected '%s', but found '%s'": "此处应为 '{0}'，但遇到了 '{1}'",
  "expected a number, but found '%s'": "此处应为数字，但遇到了 '{0}'",
  "expected a property name, but found '%s'": "此处应为属性名，但遇到了 '{0}'",
  "expected %s or a [_Property], but found '%s'": "此处应为 {0} 或 [_属性]，但遇到了 '{1}'",
  "this '{' has no closing '}'": "此 '{' 缺少对应的 '}'",
  "did you mean '%.*s'?": "是否想写 '{0}'？",
  'a shader may have at most %d passes': '一个着色器最多可有 {0} 个 Pass',
  'GLSLPROGRAM is not supported; write the pass in HLSL, as a CGPROGRAM':
    '不支持 GLSLPROGRAM；请用 HLSL 将此 Pass 写成 CGPROGRAM',
  'a surface shader generates its own passes; move it out of this Pass':
    '表面着色器会自己生成 Pass；请将它移到此 Pass 之外',
  'this program needs both #pragma vertex NAME and #pragma fragment NAME':
    '此程序需要同时有 #pragma vertex 函数名 和 #pragma fragment 函数名',
  'a program outside a Pass needs #pragma surface; put one with #pragma vertex inside Pass { }':
    'Pass 之外的程序需要 #pragma surface；带有 #pragma vertex 的程序请放在 Pass { } 内',
  'UsePass needs a name of the form "SHADER/PASS"': 'UsePass 需要形如 "着色器/PASS" 的名称',
  'UsePass needs another shader named "%s", which is neither built in nor among the files':
    'UsePass 需要名为“{0}”的着色器，但它既不是内置着色器，也不在文件中',
  'the shader "%s" has errors': '着色器“{0}”有错误',
  'the shader "%s" has no pass named "%s"': '着色器“{0}”没有名为“{1}”的 Pass',
  "Queue counts only in a SubShader's tags, not in a Pass's":
    'Queue 只在 SubShader 的标签中生效，在 Pass 的标签中无效',
  'this pass blends and writes no depth, so the skybox, which is drawn later, overwrites it; add Tags { "Queue" = "Transparent" } to the SubShader':
    '此 Pass 开启了混合且不写入深度，因此会被之后绘制的天空盒覆盖；请在 SubShader 中加入 Tags { "Queue" = "Transparent" }',
  'SubShader %d is drawn instead': '改为绘制第 {0} 个 SubShader',
  'this pass excludes Direct3D 11, the only platform that is checked':
    '此 Pass 排除了 Direct3D 11，而检查只针对该平台',
  'a pass may declare at most %d keywords': '一个 Pass 最多可声明 {0} 个关键字',
  '#pragma %.*s needs a function name': '#pragma {0} 需要函数名',
  'ray tracing is not supported': '不支持光线追踪',
  'compute shaders are not supported': '不支持计算着色器',
  "this works here, but Unity reads an include's pragmas only through #include_with_pragmas":
    '这里可以运行，但 Unity 只有通过 #include_with_pragmas 才会读取 include 文件中的 pragma',
  'tessellation needs both #pragma hull NAME and #pragma domain NAME':
    '曲面细分同时需要 #pragma hull NAME 和 #pragma domain NAME',
  "expected an attribute name, but found '%s'": "此处应为特性名，但遇到了 '{0}'",
  "expected a property type, such as Float, Range, Color, Vector or 2D, but found '%s'":
    "此处应为属性类型，例如 Float、Range、Color、Vector 或 2D，但遇到了 '{0}'",
  "expected a default texture name in quotes, but found '%s'":
    "此处应为用引号括起的默认纹理名，但遇到了 '{0}'",
  'expected a property, such as _Color ("Tint", Color) = (1, 1, 1, 1), but found \'%s\'':
    '此处应为属性，例如 _Color ("Tint", Color) = (1, 1, 1, 1)，但遇到了 \'{0}\'',
  "expected a property label in quotes, but found '%s'":
    "此处应为用引号括起的属性显示名，但遇到了 '{0}'",
  'a shader may have at most %d properties': '一个着色器最多可有 {0} 个属性',
  '%s is already a property, on line %d; this one is ignored':
    '属性 {0} 已在第 {1} 行声明，此处的声明被忽略',
  '%d repeated properties are ignored in total': '共忽略了 {0} 个重复的属性',
  'a property must also be declared in the code, before it is used: %s %s;':
    '属性在使用之前还必须在代码中声明：{0} {1};',
  'a %s cannot hold the property %s, so its value is never bound; declare it as %s':
    '{0} 无法存放属性 {1}，因此它的值不会被绑定；请声明为 {2}',
  'no uniform is named %s, so this property has no effect':
    '没有名为 {0} 的 uniform，因此此属性不起作用',
  'is it meant for the uniform %.*s?': '它是否对应 uniform {0}？',
  'the built-in shader "%s" is not implemented, so "%s" is used instead':
    '内置着色器 "{0}" 尚未实现，因此改用 "{1}"',
  'UsePass and Fallback are nested more than %d levels deep':
    'UsePass 和 Fallback 的嵌套超过了 {0} 层',
  'BlendOp %s is not supported; Add, Sub, RevSub, Min and Max are':
    '不支持 BlendOp {0}；支持 Add、Sub、RevSub、Min 和 Max',
  "expected channels such as RGB or A, or 0, but found '%s'":
    "此处应为 RGB、A 等通道或 0，但遇到了 '{0}'",
  "expected Ref, ReadMask, WriteMask, Comp, Pass, Fail or ZFail, but found '%s'":
    "此处应为 Ref、ReadMask、WriteMask、Comp、Pass、Fail 或 ZFail，但遇到了 '{0}'",
  'conservative rasterization is not supported': '不支持保守光栅化',
  "'%s' is not an option of #pragma surface": "'{0}' 不是 #pragma surface 的选项",
  'deferred shading is not supported, and this excludes the forward path':
    '不支持延迟着色，而此选项排除了前向渲染路径',
  '#pragma surface needs a function and a lighting model, as in #pragma surface surf Lambert':
    '#pragma surface 需要函数名和光照模型，例如 #pragma surface surf Lambert',
  '#pragma surface names %s, but there is no function void %s(%s)':
    '#pragma surface 指定了 {0}，但没有函数 void {1}({2})',
  'changes to %s are lost; declare it as inout %s %s':
    '对 {0} 的修改会丢失；请声明为 inout {1} {2}',
  "redefinition of '%s', which Unity declares itself for this surface shader; remove this declaration, or rename the Input member or the option that uses it":
    "重复定义了 '{0}'，Unity 会为此表面着色器自行声明它；请删除此声明，或重命名用到它的 Input 成员或选项",
  "this surface shader needs the member '%s' in %s; add it, or use appdata_full":
    "此表面着色器需要 {1} 中有成员 '{0}'；请添加它，或使用 appdata_full",
  '%s is always 0, since there is no texture %s to give its tiling':
    '{0} 始终为 0，因为没有纹理 {1} 来提供平铺参数',
  '%s must be a float%d': '{0} 必须是 float{1}',
  '%s is always 0, since it is not a built-in Input member and no vertex function sets it':
    '{0} 始终为 0，因为它不是 Input 的内置成员，也没有顶点函数为它赋值',
  'a surface function that writes o.Normal needs INTERNAL_DATA in its Input for a world normal or a reflection; add it as the last member':
    '写入 o.Normal 的表面函数若要使用世界法线或反射，其 Input 需要 INTERNAL_DATA；请把它加为最后一个成员',
  'the ForwardBase pass needs at least %d interpolators, but #pragma target %d.%d has %d; raise the target, or share one uv member between textures':
    'ForwardBase Pass 至少需要 {0} 个插值器，但 #pragma target {1}.{2} 只有 {3} 个；请提高 target，或让多张纹理共用一个 uv 成员',
  "a surface function's parameters are structs, and %s is not one":
    '表面函数的参数必须是结构体，而 {0} 不是',
  '%.*s lighting needs a %s, but the surface function fills in a %s':
    '{0} 光照需要 {1}，但表面函数填写的是 {2}',
  'unknown lighting model %.*s; use Lambert, BlinnPhong, Standard or StandardSpecular, or write half4 %s(%s s, half3 lightDir, half atten)':
    '未知的光照模型 {0}；请使用 Lambert、BlinnPhong、Standard 或 StandardSpecular，或编写 half4 {1}({2} s, half3 lightDir, half atten)',
  '%s must return a half4: the colour and its alpha': '{0} 必须返回 half4：颜色及其 alpha',
  '%s takes a UnityGI, so it needs void %s_GI(%s s, UnityGIInput data, inout UnityGI gi)':
    '{0} 使用了 UnityGI 参数，因此还需要 void {1}_GI({2} s, UnityGIInput data, inout UnityGI gi)',
  'this %s has no %s': '此 {0} 缺少 {1}',
  '%s ends with %s; this works here, but Unity may not accept it':
    '{0} 以 {1} 结束；这里可以运行，但 Unity 可能不接受',
  'a shader may have at most %d tags and include blocks':
    '一个着色器最多可有 {0} 个标签和 include 块',
  'tags are separated by spaces, not by commas': '标签之间用空格分隔，而不是逗号',
  "expected a tag name in quotes, but found '%s'": "此处应为用引号括起的标签名，但遇到了 '{0}'",
  "expected a tag value in quotes, but found '%s'": "此处应为用引号括起的标签值，但遇到了 '{0}'",
  "expected a package name in quotes, but found '%s'": "此处应为用引号括起的包名，但遇到了 '{0}'",
  "expected a version range in quotes, but found '%s'":
    "此处应为用引号括起的版本范围，但遇到了 '{0}'",
  "expected a pass name in quotes, but found '%s'": "此处应为用引号括起的 Pass 名，但遇到了 '{0}'",
  'a Pass may hold only one program; start another Pass':
    '一个 Pass 只能包含一个程序；请另写一个 Pass',
  "expected a command, CGPROGRAM or the Pass's closing '}', but found '%s'":
    "此处应为命令、CGPROGRAM 或 Pass 结尾的 '}'，但遇到了 '{0}'",
  "expected a texture name in quotes, but found '%s'": "此处应为用引号括起的纹理名，但遇到了 '{0}'",
  "expected SHADER/PASS in quotes, but found '%s'":
    "此处应为用引号括起的“着色器/PASS”，但遇到了 '{0}'",
  "expected Pass, a command or the SubShader's closing '}', but found '%s'":
    "此处应为 Pass、命令或 SubShader 结尾的 '}'，但遇到了 '{0}'",
  'this SubShader has no Pass': '此 SubShader 没有 Pass',
  "expected SubShader, a command or the Category's closing '}', but found '%s'":
    "此处应为 SubShader、命令或 Category 结尾的 '}'，但遇到了 '{0}'",
  'this Category has no SubShader': '此 Category 没有 SubShader',
  "expected Off or a shader name in quotes, but found '%s'":
    "此处应为 Off 或用引号括起的着色器名，但遇到了 '{0}'",
  "expected a class name in quotes, but found '%s'": "此处应为用引号括起的类名，但遇到了 '{0}'",
  "expected a pipeline name in quotes, but found '%s'":
    "此处应为用引号括起的管线名，但遇到了 '{0}'",
  "expected a dependency name in quotes, but found '%s'":
    "此处应为用引号括起的依赖项名，但遇到了 '{0}'",
  "expected a shader name in quotes, but found '%s'":
    "此处应为用引号括起的着色器名，但遇到了 '{0}'",
  "expected Properties, SubShader, Fallback or the Shader's closing '}', but found '%s'":
    "此处应为 Properties、SubShader、Fallback 或 Shader 结尾的 '}'，但遇到了 '{0}'",
  'a file may hold only one Shader': '一个文件只能包含一个 Shader',
  "unmatched '}'": "多余的 '}'",
  "expected nothing after the Shader's closing '}', but found '%s'":
    "Shader 结尾的 '}' 之后不应再有内容，但遇到了 '{0}'",
  'this shader has no SubShader': '此着色器没有 SubShader',
  'unknown LightMode "%s", so the camera does not draw this pass':
    '未知的 LightMode“{0}”，因此相机不会绘制此 Pass',
  'unknown Queue "%s", so Geometry is used': '未知的 Queue“{0}”，因此使用 Geometry',
};
