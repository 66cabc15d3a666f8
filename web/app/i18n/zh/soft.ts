// The messages of core/soft, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const SOFT: Catalogue = {
  'this pass generates more than %d primitives for one object; lower its tessellation factors, or append fewer vertices':
    '此 Pass 为一个物体生成的图元超过 {0} 个；请降低细分因子，或减少输出的顶点',
  'this pass generates more than %d MB of vertices for one object; lower its tessellation factors, or append fewer vertices':
    '此 Pass 为一个物体生成的顶点超过 {0} MB；请降低细分因子，或减少输出的顶点',
  'this loop exceeds the iteration limit: the loops of one pixel or vertex may run at most %d iterations in total':
    '此循环超过了迭代上限：单个像素或顶点的所有循环合计最多迭代 {0} 次',
};
