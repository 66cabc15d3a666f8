// The messages of core/debug, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const DEBUG: Catalogue = {
  '%s() of a number outside -1 to 1 makes the colour %s':
    '{0}() 的参数超出了 -1 到 1 的范围，使颜色变为 {1}',
  'normalize() of a zero vector makes the colour %s': '对零向量调用 normalize()，使颜色变为 {0}',
  'pow() of a negative base, or of 0 with an exponent that is not positive, makes the colour %s':
    'pow() 的底数为负，或底数为 0 且指数不为正，使颜色变为 {0}',
  '%s() of a number that is not positive makes the colour %s':
    '{0}() 的参数不是正数，使颜色变为 {1}',
  '%s() takes the square root of a negative number, which makes the colour %s':
    '{0}() 对负数开平方，使颜色变为 {1}',
  '%s() divides by zero, which makes the colour %s': '{0}() 中出现除以零，使颜色变为 {1}',
  '%s() overflows a float, which makes the colour %s':
    '{0}() 的结果超出了 float 的范围，使颜色变为 {1}',
  'blending in this pass overflows a float': '此 Pass 的混合结果超出了 float 的范围',
  'a non-finite texel read here makes the colour %s': '此处读到的纹素不是有限值，使颜色变为 {0}',
  'a non-finite input or constant here makes the colour %s':
    '此处的输入或常量不是有限值，使颜色变为 {0}',
  'bits reinterpreted as a float here make the colour %s':
    '此处将位模式重新解释为 float，使颜色变为 {0}',
  'a division by zero here makes the colour %s': '此处除以零，使颜色变为 {0}',
  'a float overflow here makes the colour %s': '此处的结果超出了 float 的范围，使颜色变为 {0}',
  "there is no entry %d in this pixel's history, which has %d":
    '此像素的绘制历史只有 {1} 条，没有第 {0} 条',
  'this frame has no such variable: pick the pixel again': '这一帧中没有该变量，请重新选取像素',
  'this pass has no interpolators left to show a vertex variable with':
    '此 Pass 没有剩余的插值器，无法显示顶点变量',
};
