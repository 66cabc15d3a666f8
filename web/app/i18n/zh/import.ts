// The messages of web/import, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const IMPORT: Catalogue = {
  'this is not a .unitypackage, or it is corrupt or truncated':
    '这不是 .unitypackage，或者它已损坏或被截断',
  '%s: keyframes are left out, and the first value is kept': '{0}：关键帧未导出，只保留第一个值',
  '%s: the cookie is left out': '{0}：cookie 未导出',
  "%s: the stage becomes URP's Simple Lit, in one colour":
    '{0}：舞台改用 URP 的 Simple Lit，且只有单一颜色',
  '%s: %s is left unassigned, since it is the sky, a probe, a volume or several images':
    '{0}：{1} 未赋值，因为它是天空、探针、体纹理或由多张图像组成',
  '%s: Unity has no shader %s': '{0}：Unity 没有着色器 {1}',
  '%s: %s is left out, since only a script could set it': '{0}：{1} 未导出，因为只有脚本才能设置它',
  '%s: instances and procedural draws are left out, since only a script could draw them':
    '{0}：实例化和程序化绘制已省略，因为只有脚本才能绘制它们',
  '%s: post steps that use scale, from or to are left out, apart from their materials':
    '{0}：使用了 scale、from 或 to 的后处理步骤未导出，只导出其材质',
  '%s: set Color Space to Linear in the Player settings':
    '{0}：请在 Player 设置中把 Color Space 设为 Linear',
  '%s: its sky is the skybox, which replaces any background but a colour':
    '{0}：其天空即天空盒，会取代纯色以外的任何背景',
  '%s: set these in the Quality settings': '{0}：请在 Quality 设置中设置这些值',
  '%s: add a Render Objects feature for each of these to the URP renderer':
    '{0}：请在 URP 渲染器中为其中每一项添加一个 Render Objects 功能',
  '%s: recorded clicks are left out': '{0}：已记录的点击未导出',
  'the package does not reproduce the following': '此包未能还原以下内容',
  'the import does not reproduce the following': '导入时未能还原以下内容',
  'cannot read "%s": %s': '无法读取“{0}”：{1}',
  '%s: the material is magenta, because its shader fails: %s':
    '{0}：材质显示为洋红色，因为它的着色器有错误：{1}',
  '%s: %s is left unassigned: %s': '{0}：{1} 未被赋值：{2}',
  '%s: area lights are not reproduced': '{0}：不会还原面光源',
  '%s: the scene has more than the limit of %s lights': '{0}：场景中的灯光超过了 {1} 个的上限',
  '%s: the built-in shader %s is drawn as %s': '{0}：内置着色器 {1} 以 {2} 绘制',
  "%s: ProBuilder's default material is drawn without its grid":
    '{0}：绘制 ProBuilder 的默认材质时不含网格线',
  '%s: render pipelines other than Built-in and URP are not reproduced':
    '{0}：不会还原内置渲染管线和 URP 以外的管线',
  '%s: renderers that only cast shadows are not reproduced': '{0}：不会还原只投射阴影的渲染器',
  '%s: no asset has the GUID %s': '{0}：没有 GUID 为 {1} 的资源',
  '%s: cannot read "%s": %s': '{0}：无法读取“{1}”：{2}',
  '%s: lightmaps are not reproduced': '{0}：不会还原光照贴图',
  '%s: further cameras are not drawn': '{0}：不会绘制其他相机',
  '%s: scripts from packages are not run': '{0}：不会运行来自包的脚本',
  '%s: the script %s is not run': '{0}：不会运行脚本 {1}',
};
