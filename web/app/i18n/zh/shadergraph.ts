// The messages of core/shadergraph, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const SHADERGRAPH: Catalogue = {
  'the node "%s" reads an item that is not on the blackboard':
    '节点“{0}”读取的条目不在 Blackboard 中',
  'the node "%s" (%s) is not supported': '不支持节点“{0}”（{1}）',
  'the node "%s" has no slot "%.*s"': '节点“{0}”没有端口“{1}”',
  'a chain of nodes may be at most %d long': '节点链最长只能有 {0} 个节点',
  'the slots of the node "%s" have types that it cannot use': '节点“{0}”的端口类型无法使用',
  'the node "%s" depends on its own output': '节点“{0}”依赖于自身的输出',
  'the input "%s" of the node "%s" must be connected': '节点“{1}”的输入“{0}”必须连接',
  'the input "%s" of the node "%s" takes %s, but is connected to %s':
    '节点“{1}”的输入“{0}”需要 {2}，但连接的是 {3}',
  'the node "%s" needs the file whose .meta file has the GUID "%s"':
    '节点“{0}”需要 .meta 文件中 GUID 为“{1}”的文件',
  'the node "%s" refers to "%s", which is not a subgraph': '节点“{0}”引用的“{1}”不是子图',
  'the subgraph "%s" contains itself': '子图“{0}”包含其自身',
  'this Shader Graph file is damaged or cut short': '此 Shader Graph 文件已损坏或不完整',
  'a node may have at most %d slots': '一个节点最多只能有 {0} 个端口',
  'a graph and its subgraphs may have at most %d nodes': '一个图及其子图最多只能有 {0} 个节点',
  'a graph file may have at most %d bytes': '图文件最多只能有 {0} 字节',
  'this is not a Shader Graph file': '这不是 Shader Graph 文件',
  'the mask "%s" of the node "%s" does not fit its %s input':
    '节点“{1}”的掩码“{0}”与其 {2} 输入不符',
  'the node "%s" reads the custom interpolator "%s", which does not exist':
    '节点“{0}”读取的自定义插值器“{1}”不存在',
  'a subgraph cannot be drawn by itself; open a graph that uses it':
    '子图不能单独绘制；请打开使用它的图',
  "the graph has no active target; add one in Unity's Graph Settings":
    '此图没有启用的 Target；请在 Unity 的 Graph Settings 中添加',
  'this graph is only for HDRP (%s), which is not supported': '此图仅适用于 HDRP（{0}），不受支持',
  "the graph's target %s is not supported": '不支持此图的 Target {0}',
  'there are no decal projectors, so this decal is drawn on its mesh':
    '没有贴花投影器，因此此贴花绘制在其网格上',
};
