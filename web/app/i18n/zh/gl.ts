// The messages of core/gl, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const GL: Catalogue = {
  'the graphics driver rejects this pass: %s': '显卡驱动拒绝了此 Pass：{0}',
  'this pass samples %d textures, and the graphics device allows %d':
    '此 Pass 采样了 {0} 张纹理，而图形设备只允许 {1} 张',
  'the graphics driver cannot draw this scene (GL error 0x%x); a texture, a mesh or the image may be too large for it':
    '显卡驱动无法绘制此场景（GL 错误 0x{0}）；纹理、网格或图像可能过大',
  'this pass has a geometry or tessellation stage, which only the software renderer runs':
    '此 Pass 含有几何或曲面细分阶段，只有软件渲染器能运行',
  "this pass's loops were stopped after %d iterations for one vertex or pixel, the limit on a GPU; one of them may never end":
    '此 Pass 的循环在单个顶点或像素上迭代 {0} 次后被停止，这是 GPU 上的上限；其中可能有死循环',
};
