#include "core/bus/event.hpp"

#include <boost/core/demangle.hpp>

namespace signalfire {

std::string field_name(std::string_view member, std::string_view axis) {
    if (axis.empty()) {
        return std::string(member);
    }
    return member == "at" ? std::string(axis) : std::string(member) + "_" + std::string(axis);
}

Letter::Letter(const Envelope& envelope) : Letter(envelope, AnyValue(*envelope.type->mould, envelope.event)) {}

Letter::Letter(const Envelope& envelope, AnyValue contents)
    : Envelope(envelope), contents_(std::make_shared<const AnyValue>(std::move(contents))) {
    event = contents_->get();
}

std::string unqualified_name(const std::type_info& type) {
    const std::string qualified = boost::core::demangle(type.name());
    return qualified.substr(qualified.rfind(':') + 1);
}

} // namespace signalfire
