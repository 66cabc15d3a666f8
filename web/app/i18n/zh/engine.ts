// The messages of web/engine, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const ENGINE: Catalogue = {
  'the renderer could not be started': '无法启动渲染器',
  'the frame was cancelled': '这一帧已被取消',
  'a package may hold at most %s MB': '资源包最多可包含 {0} MB',
  "failed ZTest %s: the fragment's depth is %s and the stored depth is %s (depth is reversed: 1 is near, 0 is far)":
    '未通过 ZTest {0}：片元的深度是 {1}，已存储的深度是 {2}（深度是反向的：1 为近，0 为远）',
  'failed the stencil test Comp %s': '未通过模板测试 Comp {0}',
  'failed the stencil test Comp %s with Ref %d, ReadMask %d and the stored value %d: %s is false':
    '未通过模板测试 Comp {0}（Ref {1}，ReadMask {2}，已存储的值 {3}）：{4} 不成立',
  'culled: it is a front face, and the pass has Cull Front':
    '被剔除：它是正面，而此 Pass 设置了 Cull Front',
  'culled: it is a back face, and the pass has Cull Back':
    '被剔除：它是背面，而此 Pass 设置了 Cull Back',
  'discarded by the fragment shader': '被片元着色器丢弃',
  'out of memory: use a smaller image, texture or mesh': '内存不足：请使用更小的图像、纹理或网格',
  'this input triggers a bug in Shaderpond (%s)': '此输入触发了 Shaderpond 的缺陷（{0}）',
  'WebGL2 context lost': 'WebGL2 上下文已丢失',
  'this renderer has been disposed of': '此渲染器已被释放',
  'only WebGL2 draws bitmaps': '只有 WebGL2 能绘制位图',
  'the canvas cannot be %sx%s': '画布的尺寸不能是 {0}x{1}',
  'the frame took over %s s: look for a long loop, or raise the timeout':
    '这一帧耗时超过了 {0} 秒：请检查是否有过长的循环，或提高超时时间',
  'camera needs a position and a target, of three numbers each':
    'camera 需要 position 和 target，各为三个数字',
  'camera.orthographicSize must be a positive number, not %s':
    'camera.orthographicSize 必须是正数，而不是 {0}',
  'time must be a number of seconds, not %s': 'time 必须是秒数，而不是 {0}',
  'view must be one of %s, not %s': 'view 必须是 {0} 之一，而不是 {1}',
  'into must hold %s bytes': 'into 必须能容纳 {0} 字节',
  'timeout must be above 0, not %s': 'timeout 必须大于 0，而不是 {0}',
  'pixel %s,%s is outside the %sx%s image': '像素 {0},{1} 超出了 {2}x{3} 图像的范围',
  '%s must be an integer from 1 to %s, not %s': '{0} 必须是 1 到 {1} 之间的整数，而不是 {2}',
  'in the node "%s" of "%s"': '位于“{1}”的节点“{0}”中',
  'a link may hold at most %s MB': '链接最多可包含 {0} MB',
  'this link is corrupt or truncated: copy the whole link':
    '此链接已损坏或被截断，请复制完整的链接',
  'this link is of version %s: update Shaderpond': '此链接的版本是 {0}，请更新 Shaderpond',
  'a zip may hold at most %s MB': 'zip 最多可包含 {0} MB',
  'there is no preset.json and no shader in this zip': '此 zip 中既没有 preset.json，也没有着色器',
  'this zip is corrupt or truncated, or has a password or a compression other than Deflate':
    '此 zip 已损坏或被截断，或者设有密码，或使用了 Deflate 以外的压缩方式',
};
