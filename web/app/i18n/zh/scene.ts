// The messages of core/scene, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const SCENE: Catalogue = {
  'the host has not converted the image "%s"': '宿主程序尚未转换图片“{0}”',
  '"%s" cannot be read as an image: %s': '无法将“{0}”读取为图片：{1}',
  '"%s" cannot be read as a mesh: %s': '无法将“{0}”读取为网格：{1}',
  'the host has not converted the mesh "%s"': '宿主程序尚未转换网格“{0}”',
  '%s: duplicate key, first given on line %d; keep one of the two':
    '{0}：键重复，首次出现在第 {1} 行；请只保留一个',
  'the file ends before the JSON is complete': 'JSON 尚未结束，文件就结束了',
  'replace %s with the ASCII character %s': '请将 {0} 改为半角字符 {1}',
  'remove the two lines of the Markdown code fence': '请删除 Markdown 代码围栏的首尾两行',
  'this comment is never closed with */': '此注释缺少结尾的 */',
  'invalid escape sequence: write \\\\ for a backslash, or / in a path':
    '无效的转义序列：反斜杠请写成 \\\\，路径中请使用 /',
  'this escape is a null character or an unpaired surrogate': '此转义是空字符或不成对的代理项',
  'this string ends in a curly quote (”); JSON needs a plain "':
    '此字符串以弯引号（”）结尾；JSON 需要半角的 "',
  'this string is not closed on its line: add a quote, or write a line break as \\n':
    '此字符串在本行内没有结束：请补上引号，或将换行写成 \\n',
  "expected a digit, but found '%s'": "此处应为数字，但遇到了 '{0}'",
  'a number needs a digit before its point, as in 0.5': '小数点前需要有数字，例如 0.5',
  'a number takes no suffix or unit in JSON': 'JSON 中的数字不能带后缀或单位',
  'this number has too many digits': '此数字的位数过多',
  "expected true, false, a number or a string, but found '%s'":
    "此处应为 true、false、数字或字符串，但遇到了 '{0}'",
  "expected a value, but found '%s'": "此处应为一个值，但遇到了 '{0}'",
  "expected a key in double quotes, but found '%s'": "此处应为用双引号括起的键，但遇到了 '{0}'",
  "expected ':' after the key, but found '%s'": "键之后应为 ':'，但遇到了 '{0}'",
  "this '%c' is never closed": "此 '{0}' 没有闭合",
  'a comma is missing before this': '此处之前缺少逗号',
  "expected ',' or '}', but found '%s'": "此处应为 ',' 或 '}'，但遇到了 '{0}'",
  "expected ',' or ']', but found '%s'": "此处应为 ',' 或 ']'，但遇到了 '{0}'",
  'JSON allows no trailing comma: remove this one': 'JSON 不允许末尾的逗号，请将其删除',
  'brackets are nested more than %d deep': '括号的嵌套超过了 {0} 层',
  'a preset may hold at most %d values': '预设最多可包含 {0} 个值',
  "expected the end of the file, but found '%s'": "此处应为文件结尾，但遇到了 '{0}'",
  'this preset is of version %g, but this Shaderpond reads up to version %d; update Shaderpond to open it':
    '此预设的版本是 {0}，而当前的 Shaderpond 最高支持版本 {1}；请更新 Shaderpond 后再打开',
  'there is no file "%s"': '没有文件“{0}”',
  'the preset is larger than the limit of %d MB': '预设超过了 {0} MB 的上限',
  'no earlier step writes "to" "%.100s"': '之前没有任何步骤的 "to" 是“{0}”',
  'pass indices start at 0, and the last of "%s" is %d':
    'Pass 索引从 0 开始，“{0}”的最后一个是 {1}',
  'with repeats counted, there may be at most %d steps': '计入重复次数后，最多可有 {0} 个步骤',
  'a click has either "at" or "point", not both': '一次点击只能有 "at" 或 "point" 之一',
  'object %d draws no mesh': '物体 {0} 没有绘制任何网格',
  'there may be at most %d clicks': '最多可有 {0} 次点击',
  'this is ignored, because "target" sets the direction': '此项被忽略，因为方向已由 "target" 决定',
  'a probe cannot be the background, since it renders the background':
    '探针不能用作背景，因为它本身要渲染背景',
  '"far" (%g) must be beyond "near" (%g)': '"far"（{0}）必须大于 "near"（{1}）',
  'a cookie must be an image': 'cookie 必须是图片',
  'expected a cube map or a sky material, but found %s':
    '此处应为立方体贴图或天空材质，但遇到了 {0}',
  'this data: URL is malformed; expected "data:TYPE;base64," and then base64':
    '此 data: URL 格式有误；应为 "data:类型;base64,"，后接 base64 数据',
  'a file cannot take the name of a built-in, or of the preset itself':
    '文件不能与内置资源或预设本身同名',
  'a preset may name at most %d files': '预设最多可引用 {0} 个文件',
  '"%s" is larger than the limit of %d MB': '“{0}”超过了 {1} MB 的上限',
  'URLs are not fetched: save the file beside the preset, or put it in "files" and give its name here':
    '不会下载 URL：请将文件保存在预设旁边，或放入 "files" 并在此处写上文件名',
  'the file "%.200s" is neither in "files" nor beside the preset':
    '文件“{0}”既不在 "files" 中，也不在预设旁边',
  'there is no built-in shader "%.100s"': '没有内置着色器“{0}”',
  'no multi_compile or shader_feature of "%s" declares "%.100s"':
    '“{0}”的 multi_compile 和 shader_feature 都没有声明“{1}”',
  'no material declares this name': '没有任何材质声明此名称',
  'there is no material "%.100s"': '没有材质“{0}”',
  'there is no mesh "%.100s"': '没有网格“{0}”',
  'an object has either "material" or "materials", not both':
    '一个物体只能有 "material" 或 "materials" 之一',
  'object index %d is out of range: indices start at 0, and the count is %d':
    '物体索引 {0} 越界：索引从 0 开始，共有 {1} 个物体',
  'an object has either "mesh" or "procedural", not both': '物体只能有 "mesh" 或 "procedural" 之一',
  'with this object the scene has more than %d instances': '加上此物体后，场景的实例超过了 {0} 个',
  'with this object the scene has %.0f triangles, and the limit is %d':
    '加上此物体后场景有 {0} 个三角形，而上限是 {1}',
  'object %d is its own ancestor': '物体 {0} 是它自己的祖先',
  'there is no built-in texture "%.100s"': '没有内置纹理“{0}”',
  "expected an image's name, but found %s": '此处应为图片名，但遇到了 {0}',
  "expected a panorama's name, an array of six faces or a probe, but found %s":
    '此处应为全景图名、包含六个面的数组或探针，但遇到了 {0}',
  'expected the name of a strip or an array of images, but found %s':
    '此处应为条带图名或图片数组，但遇到了 {0}',
  'a preset may have at most %d probes': '预设最多可有 {0} 个探针',
  'the shader declares this texture as "%s"': '着色器将此纹理声明为 "{0}"',
  "the shader reads this normal map's x from alpha, where Unity's importer puts it":
    '着色器从 alpha 通道读取这张法线贴图的 x，Unity 导入法线贴图时会把 x 放在那里',
  'set "normalMap" to true, or to false if the image has x in alpha already':
    '请将“normalMap”设为 true；如果图片的 x 已在 alpha 通道中，则设为 false',
  'the sky and probes are cube maps, but this texture is "%s"':
    '天空和探针是立方体贴图，但此纹理是 "{0}"',
  'expected a colour ([r, g, b], [r, g, b, a] or "#rrggbb"), but found %s':
    '此处应为颜色（[r, g, b]、[r, g, b, a] 或 "#rrggbb"），但遇到了 {0}',
  'expected an array of length %d, like the first, but found %s':
    '此处应为长度与第一个相同（{0}）的数组，但遇到了 {1}',
  'expected a keyframe, [time, value], but found %s': '此处应为关键帧 [时间, 值]，但遇到了 {0}',
  'keyframes must be in order of time, but %g follows %g':
    '关键帧必须按时间排序，但 {0} 排在了 {1} 之后',
  'expected at least one keyframe, but found %s': '至少需要一个关键帧，但遇到了 {0}',
  'a uniform may hold at most %d numbers': '一个 uniform 最多可包含 {0} 个数值',
  'the shader "%s" has no such property or uniform': '着色器“{0}”没有此属性或 uniform',
  'did you mean "%.*s"?': '是否想写“{0}”？',
  'the choices are %s': '可选的值有 {0}',
  'expected an object, but found %s': '此处应为对象，但遇到了 {0}',
  'this key is unknown and is ignored': '此键未知，已被忽略',
  'expected an array, but found %s': '此处应为数组，但遇到了 {0}',
  'there are %d items, and the limit is %d': '共有 {0} 项，而上限是 {1}',
  '"%s" is missing': '缺少 "{0}"',
  'expected a string, but found %s': '此处应为字符串，但遇到了 {0}',
  'expected true or false, but found %s': '此处应为 true 或 false，但遇到了 {0}',
  'expected a number that fits in a 32-bit float, but found %g':
    '此处应为 32 位浮点数范围内的数字，但遇到了 {0}',
  'expected a number of at most %g, but found %g': '此处应为不大于 {0} 的数字，但遇到了 {1}',
  'expected a number above 0, but found %g': '此处应为大于 0 的数字，但遇到了 {0}',
  'expected a number of at least %g, but found %g': '此处应为不小于 {0} 的数字，但遇到了 {1}',
  'expected a number, but found %s': '此处应为数字，但遇到了 {0}',
  'expected an integer, but found %s': '此处应为整数，但遇到了 {0}',
  '"%.60s" is unknown': '无法识别“{0}”',
  'expected an array of %d numbers, but found %s': '此处应为包含 {0} 个数字的数组，但遇到了 {1}',
  'expected an array of %d to %d numbers, but found %s':
    '此处应为包含 {0} 到 {1} 个数字的数组，但遇到了 {2}',
  "'%s' is not a property, so in Unity only a script would set it":
    '“{0}”不是属性，因此在 Unity 中只能由脚本设置',
  'give it a value in the material\'s "properties", or with --set':
    '请在材质的“properties”中或通过 --set 为它赋值',
};
