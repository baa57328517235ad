// A browser keeps several connections open and idle, so they are all waited on at once.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <memory>

#include "studio/http.h"

namespace kibun::studio {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Error = boost::system::error_code;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type>;

constexpr std::uint64_t longest_body = 64 << 20;
/// Every program on loopback shares one jar of cookies, and the browser sends them all.
constexpr std::uint32_t longest_header = 256 << 10;

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, Site& site) : socket_(std::move(socket)), site_(site) {}

    void read_header() {
        parser_.emplace();
        parser_->header_limit(longest_header);
        parser_->body_limit(longest_body);
        http::async_read_header(socket_, buffer_, *parser_, then(&Connection::read_body));
    }

private:
    using Step = void (Connection::*)(Error);

    /// One type of handler for every step, so that the library's templates are compiled once.
    struct Continuation {
        std::shared_ptr<Connection> connection;
        Step step;

        void operator()(Error error, std::size_t /*bytes*/) const { ((*connection).*step)(error); }
    };

    Continuation then(Step step) { return {shared_from_this(), step}; }

    void read_body(Error error) {
        if (error) return give_up(error);
        const auto& message = parser_->get();
        request_ = {std::string(message.method_string()), std::string(message.target()),
                    message.count(http::field::host) == 1 ? std::string(message[http::field::host]) : ""};
        if (message.count(http::field::origin) > 0) request_.origin = std::string(message[http::field::origin]);
        if (std::optional<WebResponse> refusal = site_.refuse(request_))
            return write(std::move(*refusal), parser_->is_done() && message.keep_alive());
        http::async_read(socket_, buffer_, *parser_, then(&Connection::answer));
    }

    void answer(Error error) {
        if (error) return give_up(error);
        request_.body = std::move(parser_->get().body());
        write(site_.answer(request_), parser_->get().keep_alive());
    }

    void give_up(Error error) {
        if (error != http::error::end_of_stream) write({error == http::error::body_limit ? 413U : 400U}, false);
    }

    void write(WebResponse response, bool keep_alive) {
        last_ = response.last;
        response_ = {};
        response_.result(response.status);
        response_.set(http::field::content_type, response.type);
        for (const auto& [name, value] : response.headers) response_.set(name, value);
        response_.keep_alive(keep_alive && !last_);
        response_.body() = std::move(response.body);
        response_.prepare_payload();
        http::async_write(socket_, response_, then(&Connection::go_on));
    }

    void go_on(Error error) {
        if (last_) return socket_.get_executor().context().stop();
        if (!error && response_.keep_alive()) return read_header();
        socket_.shutdown(Socket::shutdown_send, error);
    }

    Socket socket_;
    Site& site_;
    boost::beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::string_body>> parser_;
    WebRequest request_;
    http::response<http::string_body> response_;
    bool last_ = false;
};

void accept_next(Acceptor& acceptor, Site& site) {
    acceptor.async_accept([&](Error error, Socket socket) {
        if (!error) socket.set_option(asio::ip::tcp::no_delay(true), error);
        if (!error) std::make_shared<Connection>(std::move(socket), site)->read_header();
        accept_next(acceptor, site);
    });
}

bool listen_on(Acceptor& acceptor, std::uint16_t port) {
    Error error;
    acceptor.close(error);
    acceptor.open(asio::ip::tcp::v4());
#ifndef SO_EXCLUSIVEADDRUSE
    // It lets a restarted studio have its port back. Winsock does that anyway, and would take this to mean sharing.
    acceptor.set_option(Acceptor::reuse_address(true));
#endif
    acceptor.bind({asio::ip::address_v4::loopback(), port}, error);
    if (!error) acceptor.listen(Acceptor::max_listen_connections, error);
    return !error;
}

}  // namespace

bool serve(Site& site, const std::vector<std::uint16_t>& ports) {
    asio::io_context context(1);
    Acceptor acceptor(context);
    if (std::none_of(ports.begin(), ports.end(), [&](std::uint16_t port) { return listen_on(acceptor, port); }))
        return false;
    site.listening(acceptor.local_endpoint().port());
    accept_next(acceptor, site);
    context.run();
    return true;
}

}  // namespace kibun::studio
