/* The exports of shiori.dll and libkibun.so.
 *
 * Every block that is passed in becomes the module's, which frees it. The response is the caller's to free. Blocks are
 * GlobalAlloc(GMEM_FIXED) memory on Windows and malloc memory elsewhere, and need no NUL. */
#ifndef KIBUN_SHIORI_H
#define KIBUN_SHIORI_H

#ifndef KIBUN_EXPORT
#define KIBUN_EXPORT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The ghost's master folder: in UTF-8 for loadu, and for load in the OEM code page on Windows. Non-zero on success. */
KIBUN_EXPORT int loadu(void* folder, long length);
KIBUN_EXPORT int load(void* folder, long length);

/* `length` is the size of the request going in, and of the response coming out. */
KIBUN_EXPORT void* request(void* message, long* length);

KIBUN_EXPORT int unload(void);

/* Only libkibun.so has the rest: any number of ghosts, each under the id that its load gave. 0 is a failure. */
KIBUN_EXPORT long kibun_load(char* folder, long length);
KIBUN_EXPORT char* kibun_request(long id, char* message, long* length);
KIBUN_EXPORT int kibun_unload(long id);

/* The same, under the names that YAYA's library uses. */
KIBUN_EXPORT long multi_load(char* folder, long length);
KIBUN_EXPORT char* multi_request(long id, char* message, long* length);
KIBUN_EXPORT int multi_unload(long id);

#ifdef __cplusplus
}
#endif

#endif
