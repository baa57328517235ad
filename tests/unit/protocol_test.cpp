#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {

TEST_CASE("the version probe gets a 3.0 status line, and the identity resources are ASCII") {
    TestGhost ghost(R"(# talk
x)");
    CHECK(ghost.send("GET Version SHIORI/2.6\r\nCharset: UTF-8\r\nSender: SSP\r\n\r\n")
              .raw.starts_with("SHIORI/3.0 204 "));
    CHECK(ghost.get("name").script == "Kibun");
    for (const char* id : {"version", "craftman", "craftmanw"}) {
        CHECK(ghost.get(id).status == 200);
        CHECK(is_ascii(ghost.get(id).script));
    }
}

TEST_CASE("anything unknown gets 204 with a Charset") {
    TestGhost ghost(R"(# talk
x
# secret
y
# reply
z
# OnEmpty)");
    for (const char* id : {"OnUnknown", "OnEmpty", "talk", "secret", "reply", "\\ms", "homeurl", "OnMouseUp",
                           "OnTranslate", "OnBoot", "OnClose", "getaistate", "未知"}) {
        INFO(id);
        CHECK(ghost.get(id, {"a"}).raw == "SHIORI/3.0 204 No Content\r\nCharset: UTF-8\r\nSender: Kibun\r\n\r\n");
    }
}

TEST_CASE("a malformed request gets 400") {
    TestGhost ghost(R"(# OnA
x)");
    for (const char* bytes :
         {"", "\r\n\r\n", "hello", "GET SHIORI/3.0\r\n\r\n", "PUT SHIORI/3.0\r\nID: OnA\r\n\r\n",
          "GET Sentence SHIORI/2.2\r\nID: OnA\r\n\r\n", "GET SHIORI/3.0\r\nID: OnA\r\nno colon\r\n\r\n",
          "GET SHIORI/3.0\r\nCharset: EBCDIC\r\nID: OnA\r\n\r\n",
          "GET SHIORI/3.0\r\nCharset: UTF-8\r\nID: OnA\r\nReference0: \x82\xA0\r\n\r\n"}) {
        INFO(bytes);
        const Reply reply = ghost.send(bytes);
        CHECK(reply.status == 400);
        CHECK(reply.header("Charset") == "UTF-8");
    }
    CHECK(ghost.get("OnA").text == "x");
}

TEST_CASE("headers come in any order, and References may be empty or have gaps") {
    TestGhost ghost(R"(# OnA
<${reference0}|${reference1}|${reference7}>)");
    CHECK(ghost.send("GET SHIORI/3.0\r\nReference7: a: b\r\nID: OnA\r\nReference0:\r\nCharset: utf-8\r\n\r\n").text ==
          "<||a: b>");
    CHECK(ghost.get("OnA", Strings(2000, "font")).text == "<font|font|font>");
}

TEST_CASE("Shift_JIS is decoded before it is parsed, and Japanese is answered in it") {
    TestGhost ghost(R"(# OnA
${reference0}〜😀)",
                    "", "AUTO_WAIT=0");
    // The second byte of 表 is a backslash.
    const Reply reply = ghost.send("GET SHIORI/3.0\r\nID: OnA\r\nCharset: Shift_JIS\r\nReference0: \x95\x5C\r\n\r\n");
    CHECK(reply.raw ==
          "SHIORI/3.0 200 OK\r\nCharset: Shift_JIS\r\nSender: Kibun\r\nValue: \\0\x95\x5C\x81\x60?\\e\r\n\r\n");
    CHECK(ghost.send("GET SHIORI/3.0\r\nID: OnB\r\nCharset: Shift_JIS\r\n\r\n").header("Charset") == "UTF-8");
}

TEST_CASE("NOTIFY uses up no speech, but runs a variant that has none") {
    TestGhost ghost(
        R"(# variables
@var n = 0
# OnA
@once
@do n += 1
一度
# OnB
@do n += 10
# talk
@do n += 100
x)");
    for (const char* id : {"OnA", "OnB", "OnAITalk"}) CHECK(ghost.notify(id).status == 204);
    CHECK(ghost.variable("n") == "10");
    CHECK(ghost.get("OnA").text == "一度");
}

TEST_CASE("an external request runs nothing") {
    TestGhost ghost(R"(# variables
@var n = 0
# OnA
@do n += 1
x)");
    CHECK(ghost.get("OnA", {}, "SecurityLevel: External\r\n").status == 204);
    CHECK(ghost.get("name", {}, "SecurityLevel: external\r\n").script == "Kibun");
    CHECK(ghost.variable("n") == "0");
    CHECK(ghost.get("OnA", {}, "SecurityLevel: local\r\nSenderType: external,sstp\r\n").text == "x");
}

TEST_CASE("a resource is plain text") {
    TestGhost ghost(
        R"(# homeurl
@resource
https://example.org/a%20b/
# sakura.recommendsites
@resource
一、|https://example.org/1
${reference0}|x)");
    CHECK(ghost.get("homeurl").script == "https://example.org/a%20b/");
    CHECK(ghost.get("sakura.recommendsites", {"|\\-"}).script == "一、\001https://example.org/1\002｜＼-\001x");
}

}  // namespace kibun::test
