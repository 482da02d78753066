#include "core/bus/contract.hpp"

#include <fmt/core.h>

#include <map>

namespace signalfire {
namespace {

struct Use {
    Word word;
    Name module;
};
using UsesByName = std::map<std::string, Use>;

template <typename... Parts>
[[noreturn]] void refuse(const Contract& contract, fmt::format_string<Parts...> text, Parts&&... parts) {
    throw ModuleError(fmt::format("{} module '{}' ", name_of(contract.kind), contract.name.view()) +
                      fmt::format(text, std::forward<Parts>(parts)...));
}

/// The first use of an event's name, which is this one if there was none before.
const Use& first_use(UsesByName& uses, const Contract& contract, Word word) {
    const Use& first = uses.try_emplace(word.type->name, Use{word, contract.name}).first->second;
    if (first.word.type != word.type) {
        refuse(contract, "uses an event named {}, and '{}' uses another of that name", word.type->name,
               first.module.view());
    }
    return first;
}

void check_publishing(UsesByName& uses, const Contract& contract, const EventType& type) {
    const bool gameplay = contract.kind == ModuleKind::gameplay;
    const EventClass event_class =
        type.declared_class.value_or(gameplay ? EventClass::gameplay : EventClass::presentation);
    if (gameplay && event_class == EventClass::command) {
        refuse(contract, "publishes the command {}, but commands come from outside gameplay", type.name);
    }
    if (!gameplay && event_class == EventClass::gameplay) {
        refuse(contract, "publishes the gameplay event {}, but presentation reaches gameplay only by commands",
               type.name);
    }
    const Use& first = first_use(uses, contract, {&type, event_class});
    if (first.word.event_class != event_class) {
        refuse(contract, "publishes {}, as does the {} module '{}', but presentation reaches gameplay only by commands",
               type.name, name_of(first.word.event_class), first.module.view());
    }
}

void check_hearing(UsesByName& uses, const Contract& contract, const EventType& type) {
    if (type.only_for && type.only_for != contract.kind) {
        refuse(contract, "hears {}, which is for {} modules only; both kinds may hear Settled", type.name,
               name_of(*type.only_for));
    }
    const Use& first = first_use(uses, contract, {&type, type.declared_class.value_or(EventClass::gameplay)});
    if (contract.kind == ModuleKind::gameplay && first.word.event_class == EventClass::presentation) {
        refuse(contract, "hears {}, a presentation event of '{}', but presentation reaches gameplay only by commands",
               type.name, first.module.view());
    }
}

void check_fields(const UsesByName& uses) {
    constexpr std::array<std::string_view, 6> on_every_line{"seq", "tick", "run", "event", "module", "cause"};
    std::map<std::string, std::pair<FieldType, std::string>> seen;
    for (const auto& [event, use] : uses) {
        const std::string whose = fmt::format("{}, used by module '{}',", event, use.module.view());
        for (const FieldInfo& field : use.word.type->fields) {
            if (std::ranges::count(on_every_line, field.name) > 0) {
                throw ModuleError(
                    fmt::format("{} has a field '{}', a name that every trace line has", whose, field.name));
            }
            const auto& [type, first_event] = seen.try_emplace(field.name, field.type, event).first->second;
            if (type != field.type) {
                throw ModuleError(fmt::format("{} has a field '{}' of type {}, but in {} it is of type {}", whose,
                                              field.name, name_of(field.type), first_event, name_of(type)));
            }
        }
    }
}

void check_names(std::span<const Contract> contracts) {
    for (const Contract& contract : contracts) {
        if (std::ranges::count(contracts, contract.name, &Contract::name) > 1) {
            refuse(contract, "has the same name as another");
        }
    }
}

void check_spawns(std::span<const Contract> contracts) {
    std::map<std::string, Name> owners;
    for (const Contract& contract : contracts) {
        for (const std::string& kind : contract.spawns) {
            const Name& owner = owners.try_emplace(kind, contract.name).first->second;
            if (owner != contract.name) {
                refuse(contract, "spawns '{}', which '{}' has claimed", kind, owner.view());
            }
        }
    }
}

} // namespace

Vocabulary check_contracts(std::span<const Contract> contracts) {
    check_names(contracts);
    UsesByName uses;
    for (const Contract& contract : contracts) {
        for (const EventType* type : contract.publishes) {
            check_publishing(uses, contract, *type);
        }
    }
    for (const Contract& contract : contracts) {
        for (const EventType* type : contract.hears) {
            check_hearing(uses, contract, *type);
        }
    }
    check_fields(uses);
    check_spawns(contracts);

    Vocabulary vocabulary;
    for (const auto& [name, use] : uses) {
        vocabulary.push_back(use.word);
    }
    return vocabulary;
}

} // namespace signalfire
