// The module that scripts/site/gallery.ts makes during the build.
declare module 'virtual:gallery' {
  export interface GalleryItem {
    /** Its directory under presets/. */
    name: string;
    title: string;
    description: string;
    /** URLs of a thumbnail, and of the preset with its files inlined. */
    thumbnail: string;
    project: string;
  }
  const gallery: GalleryItem[];
  export default gallery;
}
