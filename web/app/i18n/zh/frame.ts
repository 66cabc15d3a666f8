// The messages of core/frame, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const FRAME: Catalogue = {
  'the frame needs more than %d draws: objects times passes times lights':
    '这一帧需要的绘制调用（物体数 × Pass 数 × 灯光数）超过了 {0} 次',
  'this pass receives the shadows of whatever is behind it, because the shader has no ShadowCaster pass for the depth texture; add one, or Fallback "Diffuse"':
    '着色器没有用于写入深度纹理的 ShadowCaster Pass，因此此 Pass 接收到的是其后方物体上的阴影；请添加该 Pass，或使用 Fallback "Diffuse"',
  'GrabPass does nothing under URP; sample _CameraOpaqueTexture instead':
    'GrabPass 在 URP 下不起作用；请改为采样 _CameraOpaqueTexture',
  '"%s" is magenta, because URP does not support the LightMode "%s"; use UniversalForward or no tag, or set the preset\'s "pipeline" to "builtin"':
    '“{0}”显示为洋红色，因为 URP 不支持 LightMode“{1}”；请使用 UniversalForward 或去掉该标签，或将预设的 "pipeline" 设为 "builtin"',
  '"%s" is magenta, because its RenderPipeline tag excludes the Built-in pipeline; set the preset\'s "pipeline" to "urp"':
    '“{0}”显示为洋红色，因为其 RenderPipeline 标签排除了内置渲染管线；请将预设的 "pipeline" 设为 "urp"',
  'a camera does not draw the LightMode "%s" by itself; add it to the preset\'s "lightModes"':
    '相机不会自行绘制 LightMode“{0}”；请将它加入预设的 "lightModes"',
  'no pass has a LightMode that a forward camera draws, so nothing is seen':
    '没有任何 Pass 的 LightMode 会被前向渲染相机绘制，因此看不到内容',
  'the material "%s" is for URP and "%s" for the Built-in pipeline, but a Unity project has only one; set the preset\'s "pipeline"':
    '材质“{0}”用于 URP，而“{1}”用于内置渲染管线，但一个 Unity 项目只能使用其中一种；请设置预设的 "pipeline"',
};
