#include <kibun/ghost.h>

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    kibun::Ghost ghost(argv[1], {.seed = 1, .save = false});
    return std::puts(ghost.request("GET SHIORI/3.0\r\nCharset: UTF-8\r\nID: OnBoot\r\n\r\n").c_str()) < 0 ? 1 : 0;
}
