// The messages of core/asset, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const ASSET: Catalogue = {
  '"%s" is in the unsupported format %s': '“{0}”的格式 {1} 不受支持',
  '"%s" is corrupt, or a compressed BMP': '“{0}”已损坏，或者是压缩的 BMP',
  '"%s" is a Git LFS pointer, not the image itself': '“{0}”是 Git LFS 指针，而不是图片本身',
  '"%s" is corrupt, or not an image': '“{0}”已损坏，或者不是图片',
  'use a PNG, JPEG, TGA, TIFF, PSD, EXR, HDR, BMP or GIF file':
    '请使用 PNG、JPEG、TGA、TIFF、PSD、EXR、HDR、BMP 或 GIF 文件',
  '"%s" is %d x %d, and the limit is %d on either side':
    '“{0}”的尺寸为 {1} x {2}，而每边的上限是 {3}',
  'there is not enough memory to decode "%s"': '内存不足，无法解码“{0}”',
  '"%s" is a mesh from a newer Shaderpond': '“{0}”是由更新版本的 Shaderpond 生成的网格',
  '"%s" has %u triangles and %u vertices, and the limits are %d and %d':
    '“{0}”有 {1} 个三角形和 {2} 个顶点，而上限分别是 {3} 和 {4}',
  '"%s" is corrupt or truncated': '“{0}”已损坏或被截断',
  '"%s" has %u submeshes, and the limit is %d': '“{0}”有 {1} 个子网格，而上限是 {2}',
  '"%s" has no triangles': '“{0}”没有三角形',
  '"%s" has a number that is infinite or NaN': '“{0}”含有无穷大或 NaN 数值',
  '"%s" has a vertex index that is out of range': '“{0}”含有越界的顶点索引',
  'the submeshes of "%s" do not add up to its %u triangles':
    '“{0}”各子网格的三角形之和不等于总数 {1}',
  'the images must have one size, but "%s" is %d x %d and "%s" is %d x %d':
    '各图片的尺寸必须相同，但“{0}”是 {1} x {2}，而“{3}”是 {4} x {5}',
  '"%s" and "%s" must have the same bits per channel': '“{0}”和“{1}”每个通道的位数必须相同',
  '"%s" is %d x %d, which does not divide into %d layers':
    '“{0}”的尺寸为 {1} x {2}，无法均分为 {3} 层',
  '"%s" is %d x %d, which does not divide into square layers':
    '“{0}”的尺寸为 {1} x {2}，无法分成正方形的层',
  'give the layer count as "layers"': '请用 "layers" 指定层数',
  'a cube\'s faces must be square, but "%s" is %d x %d':
    '立方体贴图的各面必须是正方形，但“{0}”是 {1} x {2}',
  'the texture has %d layers of %d x %d, and the limits are %d layers and %d x %d texels in all':
    '此纹理有 {0} 层，每层 {1} x {2}，而上限是 {3} 层、总计 {4} x {5} 个纹素',
};
