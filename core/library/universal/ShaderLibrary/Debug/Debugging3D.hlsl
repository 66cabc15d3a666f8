// Unity's rendering debugger, which is off. Its variants, with DEBUG_DISPLAY, are only checked.
#ifndef UNIVERSAL_DEBUGGING3D_INCLUDED
#define UNIVERSAL_DEBUGGING3D_INCLUDED

#ifdef DEBUG_DISPLAY
// Whether the debugger replaces the output colour: never.
#define CanDebugOverrideOutputColor(...) false
// Passes a material to the debugger.
#define SetupDebugDataBrdf(...)
#endif

#endif
