// The gallery in Chinese. Its English is each preset's own `name` and `description`.

export const CHINESE_CARDS: Readonly<Record<string, readonly [title: string, detail: string]>> = {
  pond: ['池塘', '点击水面，荡起涟漪。'],
  water: ['水面', '两层波浪，带折射、反射、水花和阴影。'],
  'click-ripples': ['点击涟漪', '点击地面、立方体或球体：世界、模型和 UV 空间中的涟漪。'],
  'ring-ripple': ['圆形水波', '向外扩散并逐渐消失的水波，附调试视图。'],
  glass: ['玻璃', '按角度混合反射与折射，带高光和阴影。'],
  'bumped-glass': ['凹凸玻璃', '带法线贴图的玻璃。'],
  'probe-glass': ['反射探针玻璃', '用烘焙的探针映出周围物体的玻璃。'],
  refraction: ['折射', '越靠近边缘，视线偏折越大的透镜。'],
  reflection: ['反射', '立方体贴图镜面，从光滑到模糊。'],
  'mirror-glass': ['反光玻璃', '带反射的半透明玻璃。'],
  'lit-glass': ['受光玻璃', '带漫反射和环境光的半透明玻璃。'],
  'tinted-glass': ['有色玻璃', '一种颜色，与背后的画面混合。'],
  'toon-ramp': ['卡通渐变', '半兰伯特光照，经过三种渐变纹理。'],
  'specular-mask': ['高光遮罩', '切线空间法线贴图，配合高光遮罩。'],
  'sprite-sheet': ['序列帧', '用关键帧或在着色器中播放序列帧。'],
  wave: ['波动', '用正弦函数扭曲 UV。'],
  blur: ['模糊', '五次采样的模糊。'],
  'gradient-blur': ['导数模糊', '用显式导数和缩放后的 ddx、ddy 实现模糊。'],
  'depth-blur': ['深度模糊', '越远越模糊。'],
  'focus-blur': ['焦点模糊', '只有焦点附近是清晰的。'],
};
